#include <stdio.h>

void main() {
    int rows, cols;
    scanf_s("%d%d", &rows, &cols);
}
