//! Headstring's billiards simulator, referee and computer player on the command line.
