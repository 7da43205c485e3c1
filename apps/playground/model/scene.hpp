// Turns the play into a Picture: the figures, the lines laid over the level, and the view while paused.
#pragma once

#include "model/coverage.hpp"
#include "model/ghost.hpp"
#include "model/parts.hpp"
#include "model/stage.hpp"
#include "model/transport.hpp"
#include "render/renderer.hpp"

namespace gambol::playground {

inline constexpr Colour old_path_colour{1, 1, 1, 0.95F}, new_path_colour{1, 0.45F, 0.1F, 1};
inline constexpr Colour arc_colour{0.1F, 0.9F, 1, 1};

class Scene {
public:
    /// While paused the view is free of the game's camera. These are in degrees, and in notches of a wheel.
    void orbit(Vec2 turn) { turn_ = {turn_.x + turn.x, turn_.y + turn.y}; }
    void zoom(double notches) { zoom_ += notches; }

    /// To call when the session is another.
    void forget_level() {
        stage_ = {};
        predicted_at_.reset();
    }
    /// It has no size yet, and holds until the next call. `scale` widens the lines.
    Picture compose(Transport& transport, const ShownParts& parts, double seconds, float scale,
                    std::span<const Ghost> ghosts = {}, const std::optional<Coverage>& coverage = {});

private:
    /// A view, as seen from what it looks at. Its angles are in the character's reference frame.
    struct Orbit {
        Vec3 target{};
        double heading = 0, pitch = 0, distance = 1;
    };

    void add_line(Vec3 from, Vec3 to, Vec3 up, Colour colour, float width);
    void add_step(const Sample& from, const Sample& to, Colour colour, float width);
    void add_path(const Session& session, Colour colour, double seconds);
    void add_trial(const Session& session, const Trial& trial);
    void predict(Session& session);
    void add_arc(Session& session);
    void add_contacts(const Explanation& explanation);
    void add_character(const Appearance& now, const Moveset& moveset, double fade);
    void add_ghosts(std::span<const Ghost> ghosts, Vec3 camera, double trail_seconds);
    View paused_view(const Transport& transport, const View& own, double seconds);
    Orbit overview(const Session& session, const View& own) const;

    Stage stage_;
    std::vector<Part> props_;
    std::vector<DrawnFigure> figures_;
    std::vector<Line> lines_;
    std::vector<Motion> arc_;
    std::optional<std::pair<std::uint64_t, Ticks>> predicted_at_;  ///< The take and the tick.
    float scale_ = 1;
    Vec2 turn_{};
    double zoom_ = 0;
    Orbit overview_{};
    double overview_share_ = 0;
};

}  // namespace gambol::playground
