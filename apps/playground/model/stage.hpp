// The level's part of a Picture: its bodies with their ups, its water, ladders and launch pads, its
// fields and its objects.
#pragma once

#include "model/field_lines.hpp"
#include "model/session.hpp"
#include "render/renderer.hpp"

namespace gambol::playground {

/// It is for one level.
class Stage {
public:
    /// Fills in the bodies, the water and the sky of a picture that has its view, which hold until the next
    /// call.
    void set(const Session& session, Picture& picture);
    /// Ladders, and launch pads with their arcs. `scale` widens the lines.
    static void add_fixtures(const Session& session, const Picture& picture, float scale,
                             std::vector<Part>& props, std::vector<Line>& lines);
    void add_fields(const Session& session, const Picture& picture, float scale, std::vector<Line>& lines);
    /// The nearest of those in sight. With `outlines`, volumes too. It fills in the picture's shadows, of
    /// these and of its ghosts.
    void add_objects(const Session& session, Picture& picture, bool outlines, float scale,
                     std::vector<Part>& props, std::vector<Line>& lines);

private:
    struct Sighting {
        double distance = 0;  ///< In its own sizes.
        Object object{};
    };

    void place_bodies(const Session& session);
    void hide_broken_bodies(const Session& session);
    void sight_objects(const World& world, const View& view);
    bool is_open(const Session& session, Object door, const ObjectFacts& facts) const;

    std::vector<Part> shadows_;
    std::vector<Object> objects_;
    std::vector<Sighting> sightings_;
    std::vector<DrawnBody> bodies_, waters_;
    /// The take, and the tick of the last event about an object, when broken bodies were looked for.
    std::optional<std::pair<std::uint64_t, Ticks>> probed_after_;
    std::optional<bool> felt_surfaces_;              ///< When the still bodies' ups were found.
    std::vector<std::optional<FieldLines>> fields_;  ///< Each is traced when it is first wanted.
};

}  // namespace gambol::playground
