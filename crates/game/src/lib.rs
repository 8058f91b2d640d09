//! A 3D pool game on Bevy, with true physics and plugins for modders.
