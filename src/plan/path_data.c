#include "plan/path_data.h"

static void write_coordinate(Text *text, int value, bool after_number)
{
    if (after_number && value >= 0)
        text_add_char(text, ' ');
    text_add_number(text, value, 0);
}

/* Paths only blend when every key has the same commands. */
static char command_for(const Ring *ring, Keys keys, int vertex)
{
    const Point *from = ring_track(ring, keys, vertex - 1), *to = ring_track(ring, keys, vertex);
    bool level = true, upright = true;
    for (int key = 0; key < keys.count && (level || upright); key++) {
        level &= from[key].y == to[key].y;
        upright &= from[key].x == to[key].x;
    }
    return level ? 'h' : upright ? 'v' : 'l';
}

/* A fill closes each ring by itself, and a move's further pairs are lines. */
void path_data_write(Text *text, const Layer *layer, int key)
{
    Point pen = {};
    for (const Ring *ring = layer->rings; ring < layer->rings + layer->ring_count; ring++) {
        char implied = 0;
        for (int vertex = 0; vertex < ring->count; vertex++) {
            const Point point = ring_track(ring, layer->keys, vertex)[key];
            const char command = vertex ? command_for(ring, layer->keys, vertex) : 'm';
            if (command != implied)
                text_add_char(text, command);
            write_coordinate(text, command == 'v' ? point.y - pen.y : point.x - pen.x,
                             command == implied);
            if (command != 'h' && command != 'v')
                write_coordinate(text, point.y - pen.y, true);
            implied = command == 'm' ? 'l' : command;
            pen = point;
        }
    }
}
