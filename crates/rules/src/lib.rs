//! A pool referee that explains itself: 8-ball, 9-ball, 10-ball and 14.1.
