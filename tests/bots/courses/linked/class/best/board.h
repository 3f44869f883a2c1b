int best(int stones);
