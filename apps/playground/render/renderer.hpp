// Draws a level, figures and lines with OpenGL 3.3. It needs a current context, and knows nothing of windows.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "figure/figure.hpp"
#include "gambol/level.hpp"

namespace gambol::playground {

/// In sRGB, from 0 to 1.
struct Colour {
    float red = 1, green = 1, blue = 1, alpha = 1;
};

/// From 0xRRGGBB.
constexpr Colour colour_of(std::uint32_t code) {
    const auto channel = [code](unsigned shift) { return static_cast<float>((code >> shift) & 0xffU) / 255; };
    return {channel(16), channel(8), channel(0)};
}

/// A class of surface, and the colour that it is drawn in.
struct Swatch {
    std::string_view name;
    Colour colour;
};

std::span<const Swatch> legend();

struct Line {
    Vec3 from, to;
    Colour colour{};
    float width = 2;       ///< In pixels.
    float hidden = 0.28F;  ///< The share of it that shows through the level.
};

struct DrawnFigure {
    Figure figure;
    Pose pose;                          ///< World::pose.
    double height = 1.6, radius = 0.3;  ///< The motor's, standing.
    double fade = 0;                    ///< View::fade.
    bool ghost = false;                 ///< Drawn tinted and translucent, with no shadow.
    Outfit outfit{};
    Colour tint{1, 0.45F, 0.1F};  ///< A ghost's.
};

/// A body of the level, as it is drawn.
struct DrawnBody {
    Pose pose{};
    Vec3 up = unit_y;  ///< For telling floors from walls. Zero for a planet, which is floor all round.
    bool gone = false;
};

enum class Sky : std::uint8_t { day, space, plain };

struct Picture {
    int width = 0, height = 0;  ///< In pixels.
    View view{};
    std::span<const DrawnBody> bodies{};     ///< One for each body of the level.
    std::span<const DrawnFigure> figures{};  ///< The first that is no ghost has a shadow straight under it.
    std::span<const Line> lines{};
    double slope_limit = 45;              ///< The motor's: the steepest face that is coloured as a floor.
    std::span<const DrawnBody> waters{};  ///< One for each zone of the level that is water.
    std::span<const Part> props{};        ///< In the world.
    std::span<const Part> shadows{};      ///< Likewise, and faint.
    Sky sky = Sky::day;
    bool submerged = false;  ///< The camera is in water.
    double seconds = 0;      ///< The clock of ripples and belts.
};

class Renderer {
public:
    /// It draws finely (multisampled, with soft shadows and shaded corners) for screenshots, and wherever
    /// OpenGL does not run in software.
    static Result<Renderer> create(bool for_screenshots);
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;
    ~Renderer();

    void set_level(const Level& level);
    /// Fills the colour of the framebuffer that is bound, and leaves it bound.
    void draw(const Picture& picture);

private:
    struct Content;
    explicit Renderer(std::unique_ptr<Content> content);
    std::unique_ptr<Content> content_;
};

}  // namespace gambol::playground
