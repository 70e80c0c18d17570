// A sample submission. It has its own prompts, and charges too much for a round weight.
#include <stdio.h>
#include <string.h>

int main(void) {
  int grams, total = 0;
  char zone[32];
  printf("*** POSTAGE, by a sample student ***\n");
  for (;;) {
    printf("How many grams? ");
    if (scanf("%d", &grams) != 1 || grams == 0) break;
    if (grams < 1 || grams > 2000) {
      printf("A parcel must weigh between 1 and 2000 grams!\n");
      continue;
    }
    int rate = 0;
    while (rate == 0) {
      printf("Home or abroad? ");
      if (scanf("%31s", zone) != 1) return 0;
      rate = strcmp(zone, "home") == 0 ? 40 : strcmp(zone, "abroad") == 0 ? 95 : 0;
      if (rate == 0) printf("There is no such zone!\n");
    }
    int cents = (grams / 100 + 1) * rate;
    total += cents;
    printf("That parcel costs $%.2f\n", cents / 100.0);
  }
  printf("TOTAL $%.2f\nGoodbye!\n", total / 100.0);
}
