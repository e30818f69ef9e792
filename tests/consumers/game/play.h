/* A sum that shows a cell, the number of rows, and whether there is a table `shops`. */
int play(void);
