#include <stdio.h>

int main(void) {
    int n;
    printf("Enter a number: ");
    scanf("%d", &n);
    int is_prime = n >= 2;
    for (int d = 2; d * d <= n; d++) {
        if (n % d == 0) is_prime = 0;
    }
    puts(is_prime ? "prime" : "not prime");
    return 0;
}
