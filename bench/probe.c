/* Watches a strip of an X11 screen, one pixel wide, from outside the program that draws it.
 *
 *   probe keys X Y HEIGHT TAPS     taps Left and Right in turn, at random moments, in the focused window,
 *                                  and prints the milliseconds until the strip changed, a line for each tap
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

enum { TAP_TIMEOUT_MS = 200, LAUNCH_TIMEOUT_MS = 20000 };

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
  for (int tap = 0, right = 0; tap < atoi(words[5]); tap++) {
    usleep(60000 + rand() % 50000);
    double elapsed = time_tap(right ? XK_Right : XK_Left);
    printf("%.2f\n", elapsed);
    /* After a lost tap, repeat its direction, or the piece would never cross the strip again. */
    if (elapsed < TAP_TIMEOUT_MS) right = !right;
  }
  return 0;
}
