/// Numbers that look random, and are the same for a seed on every machine and in every release.
///
/// A seed is part of a save, so the generator (Wang Yi's wyrand) is written out here, where no
/// dependency's update can change it.
///
/// ```
/// use headstring_rules::Seeded;
///
/// assert_eq!(Seeded::new(7).f64(), Seeded::new(7).f64());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeded(u64);

impl Seeded {
    /// The start of a seed's series.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Any whole number.
    pub fn u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        product as u64 ^ (product >> 64) as u64
    }

    /// From 0 up to 1, but never 1.
    pub fn f64(&mut self) -> f64 {
        loop {
            let fraction = (self.u64() >> 1) as f64 / (1u64 << 63) as f64;
            if fraction < 1.0 {
                return fraction;
            }
        }
    }

    /// True or false, with even odds.
    pub fn bool(&mut self) -> bool {
        self.u64().is_multiple_of(2)
    }

    /// One of the `count` numbers from 0 up, with even odds. Panics if `count` is 0.
    pub fn below(&mut self, count: u32) -> u32 {
        // Lemire's method: draw again on the few values that would favour some results.
        let surplus = count.wrapping_neg() % count;
        loop {
            let scaled = u64::from(self.u64() as u32) * u64::from(count);
            if scaled as u32 >= surplus {
                return (scaled >> 32) as u32;
            }
        }
    }
}
