#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int count;
  printf("How many? ");
  scanf("%d", &count);
  int *numbers = malloc(count * sizeof *numbers);
  printf("Numbers: ");
  for (int at = 0; at < count; at++) scanf("%d", &numbers[at]);
  printf("Reversed:");
  while (count > 0) printf(" %d", numbers[--count]);
  printf("\n");
  free(numbers);
}
