#pragma once

#include "gambol/result.hpp"

namespace gambol::bench {

/// For a call that cannot fail here, and would look fast if it did.
inline void require(const Status& status) {
    if (!status) abort_with(status.error());
}

}  // namespace gambol::bench
