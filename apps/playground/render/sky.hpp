// The sky, and the noise that its clouds are made of.
#pragma once

#include "render/gl.hpp"

namespace gambol::playground {

class Sky {
public:
    Sky();

    /// Wherever nothing else has been drawn, with the sky's program in use.
    void draw() const;

private:
    Object array_, clouds_;
};

}  // namespace gambol::playground
