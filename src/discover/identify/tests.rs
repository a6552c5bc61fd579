use unicode_normalization::UnicodeNormalization;

use super::*;

fn of(path: &str) -> Identity {
    let known = [
        "1000", "1012", "1926", "2023", "2048", "2146", "2178", "2206", "12100", "16920", "aplusb",
        "a", "1012B",
    ];
    identify(&Path::new("/home/me").join(path), None, |id| known.contains(&id))
}

#[test]
fn reads_the_id_from_the_usual_layouts() {
    let hub = "백준/Gold/16920.\u{2005}확장\u{2005}게임/확장\u{2005}게임.cc";
    for (path, id) in [
        (hub, "16920"),
        (&hub.nfd().collect::<String>(), "16920"),
        ("Python/백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048.py", "12100"),
        ("16920.cpp", "16920"),
        ("BOJ_16920_확장게임.java", "16920"),
        ("16920번.py", "16920"),
        ("boj/16920/src/main/java/game/Main.java", "16920"),
        ("boj/1926-pictures/1926-pictures.py", "1926"),
        ("1926-pictures.py", "1926"),
        ("src/main/1926/Main.java", "1926"),
        ("BOJ_D3_1926.java", "1926"),
        ("boj/16920/main.py", "16920"),
        ("2023/week12/1926.cpp", "1926"),
        ("2023-10-12/b2178.cpp", "2178"),
        ("2023/1012/2178.cpp", "2178"),
        ("2023/1012/main.cpp", "1012"),
        ("1012주차/2178.cpp", "2178"),
        ("run-48213/2178.cpp", "2178"),
        ("2023_10/1012/BOJ_2146_x.java", "2146"),
        ("2023_10/1012/2146.java", "2146"),
        ("10월/1012/2146.java", "2146"),
        ("2023년 10월/1012/2146.java", "2146"),
        ("2023/10/1012/2146.java", "2146"),
        ("10/1012/Main.java", "1012"),
        ("week10/1012/Main.java", "1012"),
        ("10_BFS/1012/Main.java", "1012"),
        ("2206/0612.java", "2206"),
        ("2310/1012/2146.java", "2146"),
        ("202310/1012/2146/Main.java", "2146"),
        ("Oct/1012/2146.java", "2146"),
        ("2206/0612/2146.java", "2146"),
        ("2206/220612/2146.java", "2146"),
        ("2023_10/1012/1012.java", "1012"),
        ("2023/1012/1012.java", "1012"),
        ("2023_1012_2146.java", "2146"),
        ("me/1012/BOJ_2146_x.java", "2146"),
        ("me/1012/b_2146_me.py", "2146"),
        ("me/1012/2146번.py", "2146"),
        ("me/1012/BOJ_2023_x.java", "2023"),
        ("me/1012/백준2146/Main.java", "2146"),
        ("2206/BOJ_2146.java", "2146"),
        ("1012_BOJ_2146.java", "2146"),
        ("BOJ_2146_1012.java", "2146"),
        ("BOJ_2146/1012.java", "2146"),
        ("BOJ_1012_231011.java", "1012"),
        ("BOJ_12100_2048.java", "12100"),
        ("2048_easy.py", "2048"),
        ("boj1000/1012.cpp", "1012"),
        ("boj_2023/1012.cpp", "1012"),
        ("cf/a.cpp", "a"),
        ("cf/a/main.cpp", "a"),
        ("codeforces/1012B.cpp", "1012B"),
        ("1000/1012.cpp", "1012"),
        ("boj/2023/main.py", "2023"),
        ("boj/1012A.cpp", "1012"),
        ("run-4951/aplusb.c", "aplusb"),
        (".tmp2178/work/1012.c", "1012"),
        ("2023.cpp", "2023"),
        ("leetcode/boj/1012.cpp", "1012"),
        ("solutions/1012/try-4096.rs", "1012"),
        ("aplusb/main.c", "aplusb"),
        ("build-93cf41d7/expert/1012.cpp", "1012"),
        ("백준/Gold/1012.\u{2005}구름/구름.py", "1012"),
    ] {
        assert_eq!(of(path), Identity::Known(id.into()), "{path}");
    }
}

#[test]
fn never_guesses() {
    let ambiguous = |ids: [&str; 2]| Identity::Ambiguous(ids.map(Into::into).into());
    for (path, identity) in [
        ("2023/notes.py", Identity::Unnamed),
        ("boj/2023/dfs.py", Identity::Unnamed),
        ("week1012/main.py", Identity::Unnamed),
        ("20231012.py", Identity::Unnamed),
        ("1000-1999/dfs.py", Identity::Unnamed),
        ("1012A.cpp", ambiguous(["1012", "Codeforces 1012A"])),
        ("1926-nearest-exit/1926-nearest-exit.py", ambiguous(["1926", "LeetCode 1926"])),
        ("Solution_D3_1926_x.java", ambiguous(["1926", "SWEA 1926"])),
        ("D2/1926.py", ambiguous(["1926", "SWEA 1926"])),
        ("9999.cpp", Identity::Unknown("9999".into())),
        ("프로그래머스/2/1012.\u{2005}제목/제목.py", Identity::OtherSite),
        ("boj-study/SWEA_1926.java", Identity::OtherSite),
        ("leetcode/solutions/1926/main.py", Identity::OtherSite),
        ("MyLeetCode/1926.py", Identity::OtherSite),
        ("프로그래머스풀이/1926.py", Identity::OtherSite),
        ("SW Expert Academy/1926.py", Identity::OtherSite),
        ("1012/2178.cpp", ambiguous(["2178", "1012"])),
        ("1012_2178.cpp", ambiguous(["1012", "2178"])),
        ("2023_10/1012/Main.java", ambiguous(["1012", "a date"])),
        ("2023_10/1012/BOJ_9999_x.java", Identity::Unknown("9999".into())),
        ("2206/0612/Main.java", ambiguous(["2206", "a date"])),
        ("1012/2023.cpp", ambiguous(["2023", "1012"])),
        ("1012/2096_x.cpp", ambiguous(["2096", "1012"])),
        ("BOJ_1012/2178.cpp", ambiguous(["2178", "1012"])),
        ("BOJ_1012/BOJ_2178.cpp", ambiguous(["2178", "1012"])),
        ("2178_백준_1012.cpp", ambiguous(["2178", "1012"])),
        ("1012/PG_x.java", Identity::OtherSite),
        ("cf/1012/a.cpp", Identity::OtherSite),
        ("1012/9999.cpp", ambiguous(["9999", "1012"])),
    ] {
        assert_eq!(of(path), identity, "{path}");
    }
}
