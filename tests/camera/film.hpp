// Films a character among triangles, and holds every frame to the rules that always apply.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "gambol/gambol.hpp"
#include "hazards/rig/stage.hpp"
#include "support/matchers.hpp"

namespace gambol::hazards {

/// Of the usual character, and its camera's arm.
inline constexpr double tall = 1.6, arm = 6 * tall;
inline constexpr Input ahead{.move = {0, 1}};

/// A preset with some properties changed.
Moveset tuned(std::string_view name,
              std::initializer_list<std::pair<std::string_view, std::string_view>> changes = {});

struct Frame {
    View view;
    Report report;

    double yaw() const { return heading(view.forward); }
    double pitch() const { return 90 - angle_between(view.forward, -view.reference_up); }
    double height() const { return view.position.y; }
    double distance() const { return length(view.position - view.pivot); }
    /// How far out the feet or the head are in a 16:9 picture, where 1 is its edge.
    double framing() const;
};

/// The degrees of the one rotation that takes the first view to the second.
double turn_between(const View& first, const View& second);

class Film {
public:
    explicit Film(const Faces& faces, const CharacterSettings& character = {.moveset = tuned("modern")},
                  double rate = 60);
    /// With no triangles of its own: `scenery` is already in the world.
    Film(const Oracle& oracle, World&& scenery, const CharacterSettings& character);

    /// Holds an input for this long.
    void roll(double seconds, const Input& input = {});
    void tick(const Input& input = {});

    const Frame& now() const { return frames.back(); }
    /// The least and the most of a figure, over the frames from this one on.
    std::pair<double, double> range(const std::function<double(const Frame&)>& figure,
                                    std::size_t first = 0) const;
    double spread(const std::function<double(const Frame&)>& figure, std::size_t first = 0) const;
    /// The same, of the figure's change from each frame to the next.
    std::pair<double, double> steps(const std::function<double(const Frame&)>& figure,
                                    std::size_t first = 0) const;

    World world;
    Character hero;
    Camera camera;
    std::vector<Frame> frames;  ///< The first is from before any tick.
    std::function<void()> before_tick;

    bool checks_sight = true, checks_turning = true;
    double longest_hidden = 0;  ///< In seconds.

private:
    void begin(const CharacterSettings& character);
    void take_frame();
    void check_turning(const Input& input);

    std::optional<Oracle> own_oracle_;
    const Oracle* oracle_;
    double hidden_ = 0, since_manual_ = 1e9;
};

inline const Shot& shot_of(const View& view) { return view; }

}  // namespace gambol::hazards
