//! The table's own actions, with their labels and default bindings.

use bevy::prelude::*;

use crate::base::{
    action::Action,
    binding::Binding::{self, Button, Minus, Plus},
    modding::HeadstringAppExt,
};

macro_rules! controls {
    ($($constant:ident $label:literal $($key:literal)? [$($pad:expr)?];)*) => {
        pub(super) fn plugin(app: &mut App) {
            use {GamepadAxis::*, GamepadButton::*};
            $(app.add_action(Action::$constant, $label, [$(Binding::key($key),)? $($pad)?]);)*
        }
    };
}

controls! {
    LEFT "Orbit, or turn the cue, left" "Left" [Minus(LeftStickX)];
    RIGHT "Orbit, or turn the cue, right" "Right" [Plus(LeftStickX)];
    UP "Raise the camera; less power" "Up" [Plus(LeftStickY)];
    DOWN "Lower the camera; more power" "Down" [Minus(LeftStickY)];
    PRECISE "Precise aim and power (hold)" "Shift" [Button(West)];
    CONFIRM "Start aiming; shoot" "Space" [Button(South)];
    CANCEL "Put the cue down; go back" "Backspace" [Button(East)];
    NUDGE_LEFT "Tip, or ball in hand, left" "J" [Button(DPadLeft)];
    NUDGE_RIGHT "Tip, or ball in hand, right" "L" [Button(DPadRight)];
    NUDGE_UP "Tip, or ball in hand, up" "I" [Button(DPadUp)];
    NUDGE_DOWN "Tip, or ball in hand, down" "K" [Button(DPadDown)];
    CENTRE_TIP "Centre the tip" "O" [];
    RAISE_CUE "Raise the cue" "E" [Button(RightTrigger)];
    LOWER_CUE "Lower the cue" "D" [Button(LeftTrigger)];
    MOUSE_STROKE "Stroke with the mouse (hold)" "S" [];
    NEXT_CALL "Next call, contact or ball" "N" [Button(Select)];
    HURRY "Hurry (hold)" "F" [Button(LeftThumb)];
    ZOOM_IN "Zoom in" "A" [Button(RightTrigger2)];
    ZOOM_OUT "Zoom out" "Z" [Button(LeftTrigger2)];
    ORBIT_LEFT "Orbit left, also while aiming" [Minus(RightStickX)];
    ORBIT_RIGHT "Orbit right, also while aiming" [Plus(RightStickX)];
    ORBIT_UP "Orbit up, also while aiming" [Plus(RightStickY)];
    ORBIT_DOWN "Orbit down, also while aiming" [Minus(RightStickY)];
    FOLLOW "Focus on the table or the cue ball" "C" [];
    VIEW "Next view" "V" [Button(North)];
    GUIDE "Next guide level" "G" [];
    RACK "Rack the balls" "R" [];
    CONCEDE "Concede the match" [];
    CONCEDE_RACK "Concede the rack" [];
    UNDO "Undo" "U" [];
    REDO "Redo" "Y" [];
    RESUME "Resume the game on offer" "Enter" [];
    HELP "Help" "H" [];
    MENU "Menu" "M" [Button(Start)];
    FULLSCREEN "Window or full screen" "F1" [];
    QUIT "Close what is open; quit" "Esc" [];
}
