// TRANSITION: this file goes when no caller is left.

impl crate::Count {
    /// Such as "1 solution" or "at least 1,200 solutions".
    pub fn of(&self, noun: &str) -> String {
        let bound = if self.exact { "" } else { "at least " };
        let plural = if self.digits == "1" { "" } else { "s" };
        format!("{bound}{} {noun}{plural}", grouped(&self.digits))
    }
}

/// Digits with a comma between thousands.
pub fn grouped(digits: &str) -> String {
    let mut grouped = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

#[test]
fn thousands_are_grouped() {
    assert_eq!(
        ["7", "999", "41472", "318504960"].map(grouped),
        ["7", "999", "41,472", "318,504,960"]
    );
}
