//! Parses a range of integers that do not fit in 64 bits. Its ends are constants.

use num_bigint::BigInt;

use super::tokens::{Line, Token};
use crate::spec::syntax::LongBound;
use crate::spec::Fault;

const MAX_DIGITS: u64 = 100_001;
/// A little over `MAX_DIGITS` digits.
const MAX_BITS: u64 = MAX_DIGITS * 10 / 3;

pub fn range(line: &mut Line) -> Result<[LongBound; 2], Fault> {
    let start = line.at;
    let low = (terms(line)?, line.since(start));
    line.require("..")?;
    let second = line.at;
    let high = (terms(line)?, line.since(second));
    if low.0 > high.0 {
        return Err(line.fault(start, format!("the range {} is empty", line.since(start))));
    }
    let spell = |value: BigInt| value.to_string().bytes().map(i64::from).collect();
    Ok([low, high].map(|(value, text)| LongBound { symbols: spell(value), text }))
}

fn terms(line: &mut Line) -> Result<BigInt, Fault> {
    let mut total = if line.peek(0) == "-" { BigInt::ZERO } else { factors(line)? };
    loop {
        if line.eat("+") {
            total += factors(line)?;
        } else if line.eat("-") {
            total -= factors(line)?;
        } else {
            return Ok(total);
        }
    }
}

fn factors(line: &mut Line) -> Result<BigInt, Fault> {
    let (start, mut product) = (line.at, BigInt::from(1));
    loop {
        let base = number(line)?;
        let power = if line.eat("^") { u32::try_from(number(line)?).ok() } else { Some(1) };
        // The least that the result can have is known before the work of computing it.
        let fits = |&power: &u32| base.bits().saturating_sub(1) * u64::from(power) <= MAX_BITS;
        match power.filter(fits).map(|power| product * base.pow(power)) {
            Some(result) if result.bits() <= MAX_BITS => product = result,
            _ => {
                let message = "a bound may be at most 10^100000; describe longer numbers as strings of digits";
                return Err(line.fault(start, message));
            }
        }
        if !line.eat("*") {
            return Ok(product);
        }
    }
}

fn number(line: &mut Line) -> Result<BigInt, Fault> {
    let digits = Some(line.peek(0)).filter(|_| matches!(line.kind(0), Some(Token::Number(_, 0))));
    let value = digits.and_then(|digits| digits.replace('_', "").parse().ok());
    let value = value
        .ok_or_else(|| line.expected("a number, since a range beyond 64 bits has constant ends"))?;
    line.at += 1;
    Ok(value)
}
