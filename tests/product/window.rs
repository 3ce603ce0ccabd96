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
    display: (Running, String),
}

impl Window {
    fn open(home: &Home, arguments: &str) -> Self {
        let (display, (sender, views)) = (display(), mpsc::channel());
        let mut command = home.command(&format!("--console {arguments}"));
        command.env("DISPLAY", &display.1).env("BEVY_ASSET_ROOT", home.0.path());
        let mut game = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut lines = BufReader::new(game.0.stdout.take().unwrap()).lines().map_while(Result::ok).peekable();
        thread::spawn(move || {
            while lines.peek().is_some() {
                _ = sender.send(lines.by_ref().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("/"));
            }
        });
        let search = format!("search --onlyvisible --pid {}", game.0.id());
        let mut window = Self { _game: game, id: String::new(), views, view: String::new(), display };
        window.id = window.until("# ready").xdotool(&search);
        window.xdotool(&format!("windowfocus {}", window.id));
        window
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
    let home = Home::new();
    let board = home.run("generate --preset expert --seed 7 --start 21,4");
    let cells = || {
        board.lines().skip(1).enumerate().flat_map(|(y, row)| row.chars().enumerate().map(move |(x, it)| (x, y, it)))
    };
    let mut window = Window::open(&home, "--preset expert --seed 7");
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
        let ended = command.env("DISPLAY", display).env("VK_ICD_FILENAMES", "absent.json").output().unwrap();
        let complaint = String::from_utf8(ended.stderr).unwrap();
        assert!(ended.status.code() == Some(1) && complaint.contains(wanted), "{complaint}");
        assert_eq!(complaint.lines().count(), 1, "{complaint}");
    }
}
