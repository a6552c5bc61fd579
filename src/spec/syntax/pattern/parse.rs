//! Parses the common core of regular expressions, over printable ASCII.

use super::{Class, MAX_STATES};

const MAX_DEPTH: usize = 32;

pub enum Regex {
    Class(Class),
    Sequence(Vec<Regex>),
    Either(Vec<Regex>),
    /// The least and the most times.
    Repeat(Box<Regex>, usize, Option<usize>),
}

impl Regex {
    fn has_symbols(&self) -> bool {
        match self {
            Regex::Class(_) => true,
            Regex::Sequence(parts) | Regex::Either(parts) => parts.iter().any(Regex::has_symbols),
            Regex::Repeat(body, _, most) => *most != Some(0) && body.has_symbols(),
        }
    }
}

type Parsed<T> = Result<T, (usize, String)>;

const fn range(low: u8, high: u8) -> Class {
    (2 << high) - (1 << low)
}

const ANY: Class = range(b' ', b'~');
const DIGITS: Class = range(b'0', b'9');

pub fn parse(text: &str) -> Parsed<Regex> {
    if let Some(at) = text.find(|c: char| !c.is_ascii()) {
        return Err((at, "a pattern holds only ASCII".into()));
    }
    let mut parser = Parser { text: text.as_bytes(), at: 0 };
    let regex = parser.either(0)?;
    if parser.at < text.len() {
        return parser.error("this `)` closes nothing");
    }
    if !regex.has_symbols() {
        return Err((0, "the pattern is empty".into()));
    }
    Ok(regex)
}

struct Parser<'a> {
    text: &'a [u8],
    at: usize,
}

impl Parser<'_> {
    fn error<T>(&self, message: &str) -> Parsed<T> {
        Err((self.at, message.into()))
    }

    fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    fn close(&mut self, byte: u8) -> Parsed<()> {
        if self.eat(byte) {
            return Ok(());
        }
        self.error(&format!("expected `{}` in the pattern", char::from(byte)))
    }

    fn either(&mut self, depth: usize) -> Parsed<Regex> {
        if depth > MAX_DEPTH {
            return self.error(&format!("a pattern may nest at most {MAX_DEPTH} deep"));
        }
        let mut options = Vec::new();
        loop {
            let mut parts = Vec::new();
            while !matches!(self.peek(), None | Some(b'|' | b')')) {
                let atom = self.atom(depth)?;
                parts.push(match self.times()? {
                    Some(_) if !atom.has_symbols() => return self.error("nothing to repeat"),
                    Some((least, most)) => Regex::Repeat(Box::new(atom), least, most),
                    None => atom,
                });
            }
            options.push(Regex::Sequence(parts));
            if !self.eat(b'|') {
                return Ok(Regex::Either(options));
            }
        }
    }

    fn atom(&mut self, depth: usize) -> Parsed<Regex> {
        if self.eat(b'(') {
            let inner = self.either(depth + 1)?;
            return self.close(b')').map(|()| inner);
        }
        Ok(Regex::Class(match self.peek() {
            Some(b'*' | b'+' | b'?' | b'{') => return self.error("nothing to repeat"),
            Some(b'^' | b'$') => {
                return self.error(
                    "a pattern always covers the whole string; write \\^ or \\$ for the symbol",
                );
            }
            _ if self.eat(b'.') => ANY,
            _ if self.eat(b'[') => self.class()?,
            _ => self.symbol()?,
        }))
    }

    fn symbol(&mut self) -> Parsed<Class> {
        let escaped = self.eat(b'\\');
        let class = match self.peek() {
            None => return self.error("expected `]` in the pattern"),
            Some(b'd') if escaped => DIGITS,
            Some(b'w') if escaped => DIGITS | range(b'A', b'Z') | range(b'a', b'z') | 1 << b'_',
            Some(byte) if escaped && byte.is_ascii_alphanumeric() => {
                return self.error("the only escapes with a letter are \\d and \\w");
            }
            Some(byte) => 1 << byte,
        };
        self.at += 1;
        Ok(class)
    }

    fn class(&mut self) -> Parsed<Class> {
        let (negated, mut class) = (self.eat(b'^'), 0);
        while !self.eat(b']') {
            let low = self.symbol()?;
            class |= low;
            if self.text.get(self.at + 1) != Some(&b']') && self.eat(b'-') {
                let high = self.symbol()?;
                if !low.is_power_of_two() || !high.is_power_of_two() || high < low {
                    return self.error("a range of symbols runs upwards, like a-z");
                }
                class |= range(low.ilog2() as u8, high.ilog2() as u8);
            }
        }
        match if negated { ANY & !class } else { class } {
            0 => self.error("these brackets allow no symbol"),
            class => Ok(class),
        }
    }

    fn times(&mut self) -> Parsed<Option<(usize, Option<usize>)>> {
        let marks = [(b'*', (0, None)), (b'+', (1, None)), (b'?', (0, Some(1)))];
        if let Some((_, times)) = marks.into_iter().find(|mark| self.eat(mark.0)) {
            return Ok(Some(times));
        }
        if !self.eat(b'{') {
            return Ok(None);
        }
        let Some(least) = self.number() else { return self.error("expected a number") };
        let most = if self.eat(b',') { self.number() } else { Some(least) };
        if most.is_some_and(|most| most < least) {
            return self.error("the least number of times comes first");
        }
        self.close(b'}').map(|()| Some((least, most)))
    }

    fn number(&mut self) -> Option<usize> {
        let digits = self.text[self.at..].iter().take_while(|byte| byte.is_ascii_digit());
        let (count, value) = digits.fold((0, 0), |(count, value): (usize, usize), byte| {
            (count + 1, (value * 10 + usize::from(byte - b'0')).min(2 * MAX_STATES))
        });
        self.at += count;
        (count > 0).then_some(value)
    }
}
