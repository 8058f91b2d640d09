//! The game's own actions, with their labels and default bindings.

use bevy::prelude::*;

use super::{
    Action,
    Binding::{self, Button, Minus, Plus},
};
use crate::HeadstringAppExt;

macro_rules! controls {
    ($($constant:ident $name:literal $label:literal $($key:literal)? [$($pad:expr)?];)*) => {
        impl Action {
            $(#[doc = concat!($label, ".")] pub const $constant: Self = Self::new($name);)*
        }

        pub(super) fn plugin(app: &mut App) {
            use {GamepadAxis::*, GamepadButton::*};
            $(app.add_action(Action::$constant, $label, [$(Binding::key($key),)? $($pad)?]);)*
        }
    };
}

controls! {
    LEFT "left" "Orbit, or turn the cue, left" "Left" [Minus(LeftStickX)];
    RIGHT "right" "Orbit, or turn the cue, right" "Right" [Plus(LeftStickX)];
    UP "up" "Raise the camera; less power" "Up" [Plus(LeftStickY)];
    DOWN "down" "Lower the camera; more power" "Down" [Minus(LeftStickY)];
    PRECISE "precise" "Precise aim and power (hold)" "Shift" [Button(West)];
    CONFIRM "confirm" "Start aiming; shoot" "Space" [Button(South)];
    CANCEL "cancel" "Put the cue down; go back" "Backspace" [Button(East)];
    NUDGE_LEFT "nudge-left" "Tip, or ball in hand, left" "J" [Button(DPadLeft)];
    NUDGE_RIGHT "nudge-right" "Tip, or ball in hand, right" "L" [Button(DPadRight)];
    NUDGE_UP "nudge-up" "Tip, or ball in hand, up" "I" [Button(DPadUp)];
    NUDGE_DOWN "nudge-down" "Tip, or ball in hand, down" "K" [Button(DPadDown)];
    CENTRE_TIP "centre-tip" "Centre the tip" "O" [];
    RAISE_CUE "raise-cue" "Raise the cue" "E" [Button(RightTrigger)];
    LOWER_CUE "lower-cue" "Lower the cue" "D" [Button(LeftTrigger)];
    MOUSE_STROKE "mouse-stroke" "Stroke with the mouse (hold)" "S" [];
    NEXT_CALL "next-call" "Next call, contact or ball" "N" [Button(Select)];
    HURRY "hurry" "Hurry (hold)" "F" [Button(LeftThumb)];
    ZOOM_IN "zoom-in" "Zoom in" "A" [Button(RightTrigger2)];
    ZOOM_OUT "zoom-out" "Zoom out" "Z" [Button(LeftTrigger2)];
    ORBIT_LEFT "orbit-left" "Orbit left, also while aiming" [Minus(RightStickX)];
    ORBIT_RIGHT "orbit-right" "Orbit right, also while aiming" [Plus(RightStickX)];
    ORBIT_UP "orbit-up" "Orbit up, also while aiming" [Plus(RightStickY)];
    ORBIT_DOWN "orbit-down" "Orbit down, also while aiming" [Minus(RightStickY)];
    FOLLOW "follow" "Focus on the table or the cue ball" "C" [];
    VIEW "view" "Next view" "V" [Button(North)];
    GUIDE "guide" "Next guide level" "G" [];
    COACH "coach" "Ask the coach" "Q" [Button(RightThumb)];
    TAKE_ADVICE "take-advice" "Take up the coach's next shot" "W" [];
    RACK "rack" "Rack the balls" "R" [];
    UNDO "undo" "Undo" "U" [];
    REDO "redo" "Redo" "Y" [];
    TRY_AGAIN "try-again" "Try the same shot again" "T" [];
    REPLAY "replay" "Replay the last shot" "P" [];
    WHY "why" "Replay the deciding moment" "X" [];
    INSPECT "inspect" "Inspect the last shot" "F3" [];
    EDIT "edit" "Layout editor" "F2" [];
    REMOVE "remove" "Editor: remove the ball" "Delete" [];
    SHOW_ME "show-me" "Drills: show me" "F4" [];
    RESUME "resume" "Resume the game on offer" "Enter" [];
    HELP "help" "Help" "H" [];
    MENU "menu" "Menu" "M" [Button(Start)];
    FULLSCREEN "fullscreen" "Window or full screen" "F1" [];
    QUIT "quit" "Close what is open; quit" "Esc" [];
}
