/* Watches a strip of an X11 screen, one pixel wide, from outside the program that draws it.
 *
 *   probe keys X Y HEIGHT TAPS     taps Left and Right in turn, at random moments, in the focused window,
 *                                  and prints the milliseconds until the strip changed, a line for each tap
 *   probe shifts X Y CELL TAPS     the same in a solo game whose well starts at X and Y, at any level: only a sideways move
 *                                  of a falling piece counts. It presses R whenever the stack is in the way
 *   probe colour X Y HEIGHT RRGGBB prints "watching", and then "seen" once the strip holds that colour
 */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { TAP_TIMEOUT_MS = 200, LAUNCH_TIMEOUT_MS = 20000, SHIFTS_TIMEOUT_MS = 120000 };

static Display *display;
static int x, y, height;

static double now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static XImage *strip(void) {
  return XGetImage(display, DefaultRootWindow(display), x, y, 1, height, AllPlanes, ZPixmap);
}

/* A tap that changes nothing counts as the whole wait, so that losing taps cannot lower the median. */
static double time_tap(KeySym symbol) {
  KeyCode key = XKeysymToKeycode(display, symbol);
  XImage *before = strip();
  double start = now_ms();
  XTestFakeKeyEvent(display, key, True, 0);
  XFlush(display);
  for (int changed = 0; !changed && now_ms() - start < TAP_TIMEOUT_MS;) {
    usleep(500);
    XImage *after = strip();
    changed = memcmp(before->data, after->data, (size_t)before->bytes_per_line * height);
    XDestroyImage(after);
  }
  double elapsed = now_ms() - start;
  XTestFakeKeyEvent(display, key, False, 0);
  XFlush(display);
  XDestroyImage(before);
  return elapsed;
}

static void tap_key(KeySym symbol) {
  for (int down = 1; down >= 0; down--) XTestFakeKeyEvent(display, XKeysymToKeycode(display, symbol), down, 0);
  XFlush(display);
}

/* The strip is the empty column beside a piece that is alone in the top rows, so falling cannot change it. */
static int time_shifts(int cell, int taps) {
  int well = x, top_rows = 7, clear_rows = 12;
  height = clear_rows * cell;
  for (double start = now_ms(), usable = 0; taps > 0; usleep(25000 + rand() % 40000)) {
    if (now_ms() - start > SHIFTS_TIMEOUT_MS) return 1;
    if (now_ms() - usable > 900) {
      tap_key(XK_r);
      /* Down ends the first piece's wait. */
      usleep(200000);
      tap_key(XK_Down);
      usleep(30000);
      usable = now_ms();
    }
    XImage *image = XGetImage(display, DefaultRootWindow(display), well, y, 10 * cell, height, AllPlanes, ZPixmap);
    int high = 0, low = 0, left = 9, right = 0;
    for (int row = 0; row < clear_rows; row++)
      for (int column = 0; column < 10; column++) {
        if (!(XGetPixel(image, column * cell + cell / 2, row * cell + cell / 2) & 0xffffff)) continue;
        row < top_rows ? high++ : low++;
        left = column < left ? column : left, right = column > right ? column : right;
      }
    XDestroyImage(image);
    if (high != 4 || low > 0) continue;
    int leftwards = left > 9 - right;
    x = well + (leftwards ? left - 1 : right + 1) * cell + cell / 2;
    printf("%.2f\n", time_tap(leftwards ? XK_Left : XK_Right));
    usleep(20000);
    usable = now_ms(), taps--;
  }
  return 0;
}

static int await_colour(unsigned long colour) {
  puts("watching");
  fflush(stdout);
  for (double start = now_ms(); now_ms() - start < LAUNCH_TIMEOUT_MS; usleep(3000)) {
    XImage *image = strip();
    for (int row = 0; row < height; row++)
      if ((XGetPixel(image, 0, row) & 0xffffff) == colour) return puts("seen") < 0;
    XDestroyImage(image);
  }
  return 1;
}

int main(int count, char **words) {
  display = XOpenDisplay(NULL);
  if (count != 6 || !display) return 2;
  x = atoi(words[2]), y = atoi(words[3]), height = atoi(words[4]);
  if (strcmp(words[1], "colour") == 0) return await_colour(strtoul(words[5], NULL, 16));
  if (strcmp(words[1], "shifts") == 0) return time_shifts(height, atoi(words[5]));
  for (int tap = 0, right = 0; tap < atoi(words[5]); tap++) {
    usleep(60000 + rand() % 50000);
    double elapsed = time_tap(right ? XK_Right : XK_Left);
    printf("%.2f\n", elapsed);
    /* After a lost tap, repeat its direction, or the piece would never cross the strip again. */
    if (elapsed < TAP_TIMEOUT_MS) right = !right;
  }
  return 0;
}
