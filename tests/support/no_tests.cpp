// The program that owns the precompiled headers. Only a program gets the same flags as the other programs.
int main() {}
