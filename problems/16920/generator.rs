const USAGE: &str = "\
Boards for the expansion game: `LAYOUT SHAPE ROWS COLUMNS SEED PLAYERS REACH...`.

SHAPE (see `shapes::named`) gives the cells that are not walls. LAYOUT places the castles:
- `race`: player 1 on the first open cell, the others on the cells furthest from it;
- `top-row`: as `race`, but player 1 holds every open cell of the top row;
- `scattered K`: K castles for each player, at random.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, rng::Rng, shapes};

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let layout = args.word();
    let each: usize = if layout == "scattered" { args.number() } else { 1 };
    let (shape, rows, columns) = (args.word(), args.number(), args.number());
    let mut rng = Rng::new(args.number());
    let players: usize = args.number();
    let reach: Vec<u32> = (0..players).map(|_| args.number()).collect();

    let open = shapes::named(&shape, rows, columns, &mut rng);
    let mut board = open.paint('.', '#');
    let digit = |player: usize| char::from(b'1' + player as u8);
    match layout.as_str() {
        "scattered" => {
            let mut cells: Vec<_> = open.cells().filter(|&cell| open[cell]).collect();
            rng.shuffle(&mut cells);
            for (index, &cell) in cells[..each * players].iter().enumerate() {
                board[cell] = digit(index % players);
            }
        }
        "race" | "top-row" => {
            let track = &open.components(|free| free)[0];
            board[track[0]] = '1';
            for player in 1..players {
                board[track[track.len() - players + player]] = digit(player);
            }
            if layout == "top-row" {
                for &cell in track.iter().filter(|cell| cell.0 == 0) {
                    board[cell] = '1';
                }
            }
        }
        _ => panic!("no layout is called `{layout}`"),
    }
    print!("{rows} {columns} {players}\n{}\n{}", lib::spaced(reach), board.packed());
}
