//! Games in a real window, under Xvfb.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::Home;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn display() -> (Running, String) {
    let mut command = Command::new("Xvfb");
    command.args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' '));
    let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

struct Window {
    _game: Running,
    id: String,
    views: Receiver<String>,
    view: String,
    _desktop: Option<Running>,
    display: (Running, String),
}

#[derive(Clone, Copy, PartialEq)]
enum Desktop {
    Bare,
    /// With a window manager.
    Openbox,
    /// Weston, in a window that the game fills.
    Wayland,
    WithoutVulkan,
}

fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    for _ in 0..2_400 {
        if is_so() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("waited in vain for {what}");
}

impl Desktop {
    /// Starts its program, if it has one, and tells `game` of it.
    fn start(self, home: &Home, display: &str, game: &mut Command) -> Option<Running> {
        let ready = home.0.path().join("ready");
        _ = std::fs::remove_file(&ready);
        let words = match self {
            Self::Openbox => vec!["openbox", "--startup", "touch ready"],
            Self::Wayland => "weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=ready"
                .split(' ')
                .collect(),
            Self::Bare | Self::WithoutVulkan => Vec::new(),
        };
        match self {
            Self::Wayland => game.env("WAYLAND_DISPLAY", &ready),
            Self::WithoutVulkan => game.env("DISPLAY", display).env("VK_ICD_FILENAMES", "absent.json"),
            Self::Bare | Self::Openbox => game.env("DISPLAY", display),
        };
        let mut command = Command::new(words.first()?);
        command.args(&words[1..]).current_dir(home.0.path()).env_remove("WAYLAND_DISPLAY");
        command.env("DISPLAY", display).env("XDG_RUNTIME_DIR", home.0.path()).env("HOME", home.0.path());
        let running =
            Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("the desktop is installed"));
        wait_until("the desktop", || ready.exists());
        Some(running)
    }
}

impl Window {
    fn open(home: &Home, arguments: &str) -> Self {
        Self::open_on(Desktop::Bare, home, arguments)
    }

    fn open_on(desktop: Desktop, home: &Home, arguments: &str) -> Self {
        let (display, (sender, views)) = (display(), mpsc::channel());
        let mut command = home.command(&format!("--console {arguments}"));
        let running = desktop.start(home, &display.1, command.env("BEVY_ASSET_ROOT", home.0.path()));
        let mut game = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut lines = BufReader::new(game.0.stdout.take().unwrap()).lines().map_while(Result::ok).peekable();
        thread::spawn(move || {
            while lines.peek().is_some() {
                _ = sender.send(lines.by_ref().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("/"));
            }
        });
        let mut window =
            Self { _game: game, id: String::new(), views, view: String::new(), _desktop: running, display };
        let name = if desktop == Desktop::Wayland { "weston" } else { "surefoot" };
        window.id = window.until("origin=").xdotool(&format!("search --sync --onlyvisible --class {name}"));
        window.xdotool(&format!("windowfocus {}", window.id));
        window
    }

    /// Its position and its size.
    fn geometry(&self) -> String {
        self.xdotool(&format!("getwindowgeometry --shell {}", self.id))
            .lines()
            .skip(1)
            .take(4)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn until(&mut self, wanted: &str) -> &mut Self {
        while !self.view.contains(wanted) {
            let next = self.views.recv_timeout(Duration::from_secs(120));
            self.view = next.unwrap_or_else(|_| panic!("wanted {wanted}, last saw {}", self.view));
        }
        self
    }

    fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool").args(words.split_whitespace()).env("DISPLAY", &self.display.1).output();
        let output = output.expect("xdotool is installed");
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Clicks each `(x, y, button)`, as fast as the X server takes them.
    fn click(&mut self, clicks: impl IntoIterator<Item = (usize, usize, u8)>) -> &mut Self {
        let after = self.view.split_once("origin=").unwrap().1.replace(" cell=", ",");
        let place: Vec<usize> = after.split([',', ' ', '/']).take(3).map(|it| it.parse().unwrap()).collect();
        let words = clicks.into_iter().map(|(x, y, button)| {
            let [x, y] = [(x, 0), (y, 1)].map(|(at, axis)| place[axis] + at * place[2] + place[2] / 2);
            format!("mousemove --window {} {x} {y} mousedown {button} mouseup {button} ", self.id)
        });
        self.xdotool(&words.collect::<String>());
        self
    }
}

#[test]
fn a_game_of_expert_is_won_on_the_board_that_generate_prints() {
    win_expert(Desktop::Bare);
}

/// On a small board, since Weston drops a client that is sent hundreds of clicks in one frame.
#[test]
fn a_game_is_won_under_wayland() {
    let home = Home::new();
    let mut window = Window::open_on(Desktop::Wayland, &home, "--board *../..*");
    window.click([(1, 0, 1), (0, 0, 3)]).until("/F2./...").xdotool("key p");
    window.until("# paused").xdotool("key p");
    window.until("# playing").click([(2, 0, 1), (0, 1, 1), (1, 1, 1)]).until("# won");
}

#[test]
fn a_game_is_won_with_only_opengl() {
    win_expert(Desktop::WithoutVulkan);
}

#[test]
fn a_minimised_window_pauses() {
    let home = Home::new();
    let mut window = Window::open_on(Desktop::Openbox, &home, "--board *../..*");
    let minimise = format!("windowminimize {}", window.id);
    window.click([(1, 0, 1)]).until("# playing").xdotool(&minimise);
    window.until("# paused");
}

#[test]
fn the_window_comes_back_where_it_was_and_within_the_screen() {
    let home = Home::new();
    let window = Window::open_on(Desktop::Openbox, &home, "");
    window.xdotool(&format!("windowsize {0} 700 500 windowmove {0} 210 130", window.id));
    let stored = || std::fs::read_to_string(home.0.path().join("window.ron")).unwrap_or_default();
    wait_until("the stored place", || stored().contains("(700, 500)") && stored().contains("(210, 130)"));
    let before = window.geometry();
    drop(window);
    assert_eq!(Window::open_on(Desktop::Openbox, &home, "").geometry(), before);

    home.write("window.ron", "(version: 1, data: (size: Some((1500, 1000)), position: Some((3000, 0))))");
    let window = Window::open(&home, "");
    wait_until("a window that fits", || window.geometry() == "X=0 Y=0 WIDTH=1280 HEIGHT=720");
}

#[test]
fn a_second_window_opens_aside() {
    let home = Home::new();
    home.write("window.ron", "(version: 1, data: (size: Some((700, 500)), position: Some((210, 130))))");
    let windows = [(); 2].map(|()| Window::open(&home, ""));
    assert_eq!(
        windows.map(|it| it.geometry()),
        ["X=210 Y=130 WIDTH=700 HEIGHT=500", "X=250 Y=170 WIDTH=700 HEIGHT=500"]
    );
}

#[test]
fn a_window_that_was_left_maximised_fits_the_screen_once_it_is_restored() {
    let home = Home::new();
    home.write(
        "window.ron",
        "(version: 1, data: (size: Some((2400, 1300)), position: Some((2000, 100)), maximized: true))",
    );
    let window = Window::open_on(Desktop::Openbox, &home, "");
    let stored = || std::fs::read_to_string(home.0.path().join("window.ron")).unwrap_or_default();
    wait_until("a maximised window", || {
        window.geometry().contains("WIDTH=1280") && !window.geometry().ends_with("HEIGHT=720")
    });
    window.xdotool(&format!("mousemove --window {} 400 -8 click --repeat 2 --delay 40 1", window.id));
    wait_until("a window that fits", || stored().contains("(1280, 720)") && stored().contains("maximized: false"));
}

fn win_expert(desktop: Desktop) {
    let home = Home::new();
    let board = home.run("generate --preset expert --seed 7 --start 21,4");
    let cells = || {
        board.lines().skip(1).enumerate().flat_map(|(y, row)| row.chars().enumerate().map(move |(x, it)| (x, y, it)))
    };
    let mut window = Window::open_on(desktop, &home, "--preset expert --seed 7");
    let mine = cells().find(|cell| cell.2 == '*').unwrap();
    window.click([(21, 4, 1), (mine.0, mine.1, 3)]).until("# playing mines_left=98");
    window.click(cells().filter(|cell| cell.2 != '*').map(|(x, y, _)| (x, y, 1))).until("# won mines_left=0");
    window.xdotool("key F2");
    window.until("# ready mines_left=99");
}

#[test]
fn an_idle_window_follows_a_shipped_preset_through_breaking_and_mending() {
    let home = Home::new();
    home.write("assets/presets/beginner.ron", "(name: ");
    let mut window = Window::open(&home, "");
    window.until("/9x9/10/");
    home.write("assets/presets/beginner.ron", "(name: \"B\", width: 8, height: 5, mines: 4)");
    window.until("/8x5/4/");
    let own = home.write("presets/beginner.ron", "(name: \"B\", width: 6, height: 5, mines: 4)");
    window.until("/6x5/4/");
    std::fs::remove_file(own).unwrap();
    window.until("/8x5/4/");
}

#[test]
fn a_missing_display_or_driver_is_explained_in_a_line() {
    let (home, (_server, display)) = (Home::new(), display());
    for (display, wanted) in [("", "no display"), ("/absent:0", "cannot be reached"), (&display, "No graphics driver")]
    {
        let mut command = home.command("");
        command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "absent.json");
        let ended = command.env("DISPLAY", display).env("VK_ICD_FILENAMES", "absent.json").output().unwrap();
        let complaint = String::from_utf8(ended.stderr).unwrap();
        assert!(ended.status.code() == Some(1) && complaint.contains(wanted), "{complaint}");
        assert_eq!(complaint.lines().count(), 1, "{complaint}");
    }
}
