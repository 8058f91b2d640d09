//! Finds the balls in a photograph of a billiards table.
