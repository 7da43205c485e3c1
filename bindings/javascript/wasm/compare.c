// Emscripten's memcmp goes a byte at a time, and every move of a character compares two rotations with it.
#include <stdint.h>
#include <string.h>

static uint64_t word_at(const unsigned char* bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

int memcmp(const void* first, const void* second, size_t size) {
    const unsigned char* left = first;
    const unsigned char* right = second;
    size_t at = 0;
    while (size - at >= sizeof(uint64_t) && word_at(left + at) == word_at(right + at)) at += sizeof(uint64_t);
    while (at < size && left[at] == right[at]) ++at;
    return at < size ? left[at] - right[at] : 0;
}
