/// The lowest and the highest true rate, from 0 to 1, that `hits` in `tries` allow with 95%
/// confidence. Wilson's formula stays sound for few tries, and for rates near 0 or 1.
///
/// ```
/// let percent = |hits, tries| headstring_ai::wilson_interval(hits, tries).map(|x| (x * 100.0).round());
/// assert_eq!(percent(173, 200), [81.0, 91.0]);
/// assert_eq!(percent(0, 100), [0.0, 4.0]);
/// assert_eq!(percent(0, 0), [0.0, 100.0]);
/// ```
pub fn wilson_interval(hits: u32, tries: u32) -> [f64; 2] {
    /// The standard deviations that hold 95% of a normal distribution.
    const Z: f64 = 1.96;
    let (hits, tries) = (f64::from(hits.min(tries)), f64::from(tries));
    let reach = Z * (hits * (tries - hits) / tries.max(1.0) + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((hits + Z * Z / 2.0 + reach) / (tries + Z * Z)).clamp(0.0, 1.0))
}
