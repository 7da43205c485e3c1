#include "gambol/result.hpp"

#include <cstdio>
#include <cstdlib>

namespace gambol {

void abort_with(const Error& error) {
    static_cast<void>(std::fprintf(stderr, "gambol: %s\n", error.message.c_str()));
    std::abort();
}

}  // namespace gambol
