void launch(int *out, int value);

int main() { launch(nullptr, 1); }
