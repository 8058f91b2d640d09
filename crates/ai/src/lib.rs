//! A computer pool player and coach that search a billiards simulator.
