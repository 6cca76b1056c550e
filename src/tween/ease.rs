//! The `tween` crate's curves, by name.

macro_rules! curves {
    ($($name:ident)*) => {
        /// How a tween speeds up and slows down. In a layout, `QuadOut` is `quad-out`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, crate::Keyword)]
        #[expect(missing_docs, reason = "these are the customary names")]
        pub enum Ease {
            $($name),*
        }

        impl Ease {
            /// How far along the way a tween is, at a share of its time from 0 to 1.
            pub fn at(self, time: f32) -> f32 {
                let time = if time.is_nan() { 0.0 } else { time.clamp(0.0, 1.0) };
                match self {
                    $(Self::$name => ::tween::$name.tween(1.0, time)),*
                }
            }
        }
    };
}

curves! {
    Linear
    SineIn SineOut SineInOut
    QuadIn QuadOut QuadInOut
    CubicIn CubicOut CubicInOut
    QuartIn QuartOut QuartInOut
    QuintIn QuintOut QuintInOut
    ExpoIn ExpoOut ExpoInOut
    CircIn CircOut CircInOut
    BackIn BackOut BackInOut
    ElasticIn ElasticOut ElasticInOut
    BounceIn BounceOut BounceInOut
}
