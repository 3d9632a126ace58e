/* Prints what slidebase.h answers for each board, as `slidebase solve` would.
 *
 *     driver open|borrow DIRECTORY ROWS COLUMNS stm|mtm GOAL < BOARDS
 *
 * The goal and the boards have a hexadecimal digit for each cell.
 */
#include <stdlib.h>

static int allocations = 0;
#define malloc(size) (allocations++, malloc(size))
#include "slidebase.h"
#undef malloc

static void read_tiles(const char *digits, uint8_t *tiles, int cells) {
    for (int cell = 0; cell < cells && digits[cell]; cell++) {
        tiles[cell] = (uint8_t)(digits[cell] <= '9' ? digits[cell] - '0' : digits[cell] - 'a' + 10);
    }
}

/* In exactly as many bytes as the file has, so that the sanitizer sees a read past them. */
static void *read_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    fseek(file, 0, SEEK_END);
    *length = (size_t)ftell(file);
    rewind(file);
    void *bytes = malloc(*length);
    *length = fread(bytes, 1, *length, file);
    fclose(file);
    return bytes;
}

static void answer_boards(const slidebase_solver *solver, int cells) {
    uint8_t *board = (uint8_t *)calloc((size_t)cells, 1);
    char digits[16];
    while (scanf("%15s", digits) == 1) {
        char moves[SLIDEBASE_MOVES_SIZE];
        int distance = 0;
        read_tiles(digits, board, cells);
        slidebase_status status = slidebase_solve(solver, board, moves);
        if (slidebase_distance(solver, board, &distance) == SLIDEBASE_OK && !status) {
            printf("%d%s%s\n", distance, distance ? " " : "", moves);
        } else {
            puts(slidebase_message(status));
        }
    }
    free(board);
}

int main(int argc, char **argv) {
    if (argc != 7) return 2;
    slidebase_puzzle puzzle = {atoi(argv[3]), atoi(argv[4]), {0}, SLIDEBASE_SINGLE_TILE};
    if (strcmp(argv[5], "mtm") == 0) puzzle.metric = SLIDEBASE_MULTI_TILE;
    read_tiles(argv[6], puzzle.goal, SLIDEBASE_MAX_CELLS);
    char name[SLIDEBASE_NAME_SIZE];
    slidebase_status status = slidebase_table_name(&puzzle, name);
    if (status) return puts(slidebase_message(status)) < 0;

    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", argv[2], name);
    size_t length = 0;
    void *bytes = strcmp(argv[1], "borrow") == 0 ? read_file(path, &length) : NULL;
    slidebase_table table;
    slidebase_solver solver;
    status = bytes ? slidebase_borrow(&table, bytes, length) : slidebase_open(&table, path);
    int allocations_in_opening = bytes ? 0 : allocations;
    if (!status) status = slidebase_solver_init(&solver, &table, &puzzle);
    if (status) {
        puts(slidebase_message(status));
    } else {
        answer_boards(&solver, puzzle.rows * puzzle.columns);
    }
    slidebase_close(&table);
    free(bytes);
    return allocations == allocations_in_opening ? 0 : 1;
}
