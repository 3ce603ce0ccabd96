mod access;
mod layout;
