/* Solves 3x3 boards, nine digits a line, towards a slidebase table's own goal.
 *
 *     cc -std=c99 -O2 reader.c -o reader && echo 867254301 | ./reader 3x3-blank8.tbl
 */
#define _POSIX_C_SOURCE 200809L
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HEADER = 64, BOARDS = 181440, LENGTH = HEADER + BOARDS + BOARDS / 4 };

static void fail(const char *cause) {
    fprintf(stderr, "%s\n", cause);
    exit(1);
}

static uint32_t u32(const uint8_t *at) {
    return at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24;
}

static uint32_t crc32(const uint8_t *bytes, size_t length) {
    uint32_t crc = 0xFFFFFFFF;
    while (length--) {
        crc ^= *bytes++;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

static const uint8_t *open_table(const char *path) {
    int file = open(path, O_RDONLY);
    if (file < 0) fail("cannot open the table");
    if (lseek(file, 0, SEEK_END) != LENGTH) fail("not a 3x3 slidebase table");
    const uint8_t *table = mmap(NULL, LENGTH, PROT_READ, MAP_SHARED, file, 0);
    close(file);
    if (table == MAP_FAILED) fail("cannot map the table");
    if (memcmp(table, "SLIDETBL", 8) || u32(table + 8) != 1 || table[12] != 3 || table[13] != 3 ||
        table[15] != 0)
        fail("not a single-tile 3x3 table of version 1");
    if (u32(table + 60) != crc32(table, 60) ||
        u32(table + 32) != crc32(table + HEADER, LENGTH - HEADER))
        fail("the table is damaged");
    return table;
}

/* The board's index, or -1 if it is unsolvable. */
static long index_of(const char *board) {
    long rank = strchr(board, '0') - board;
    int tiles_left = 8, inversions = 0;
    for (int cell = 0; cell < 9; cell++) {
        if (board[cell] == '0') continue;
        int smaller = 0;
        for (int later = cell + 1; later < 9; later++)
            smaller += board[later] != '0' && board[later] < board[cell];
        rank = rank * tiles_left-- + smaller;
        inversions += smaller;
    }
    return inversions % 2 ? -1 : rank / 2;
}

static void solve(const uint8_t *table, char *board) {
    static const int offsets[] = {-3, 3, -1, 1};
    if (index_of(board) < 0) {
        puts("unsolvable");
        return;
    }
    int distance = table[HEADER + index_of(board)];
    printf(distance ? "%d " : "%d", distance);
    while (distance--) {
        long index = index_of(board), blank = strchr(board, '0') - board;
        int move = table[HEADER + BOARDS + index / 4] >> index % 4 * 2 & 3;
        long target = blank + offsets[move];
        if (target < 0 || target > 8) fail("the table is damaged");
        board[blank] = board[target];
        board[target] = '0';
        putchar("udlr"[move]);
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    if (argc != 2) fail("usage: reader TABLE < BOARDS");
    const uint8_t *table = open_table(argv[1]);
    for (char board[11]; scanf("%10s", board) == 1;) {
        if (strlen(board) != 9 || strspn("012345678", board) != 9)
            fail("a board has each digit from 0 to 8 once");
        solve(table, board);
    }
    return 0;
}
