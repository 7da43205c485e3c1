// A scene, cut up and turned one way, as bodies for a world and as faces for the oracle.
#pragma once

#include <fmt/format.h>

#include <array>
#include <string>
#include <vector>

#include "gambol/collision.hpp"
#include "gambol/level.hpp"
#include "hazards/rig/oracle.hpp"

namespace gambol::hazards {

inline constexpr Build test_character{"test", 1.6, 0.3, 0.3, 45};
inline constexpr std::array builds{test_character, Build{"odyssey", 2.03, 0.7, 0.32, 60},
                                   Build{"thin", 1.8, 0.2, 0.5, 30}, Build{"small", 0.6, 0.15, 0.1, 50},
                                   Build{"wide", 1.6, 0.5, 0.1, 45}};

/// Ways to make the same surface: as given, of small pieces, of several bodies, with every other face
/// flipped.
enum class Cut : std::uint8_t { coarse, fine, separate, flipped };

/// What a sweep varies. Tests speak in the scene's own space, which this places in the world.
struct Variant {
    Build build = test_character;
    double heading = 0;
    Cut cut = Cut::coarse;
    Vec3 up = unit_y;
    Vec3 origin{};
};

/// Every build, at several headings and with every cut. Through an engine, each build gets one of those,
/// unless GAMBOL_WHOLE_SWEEP is in the environment.
std::vector<Variant> sweep();
/// Every build at several headings, for a scene that is about its own cut.
std::vector<Variant> uncut_sweep();

/// Also rounds the faces to what the mesh holds.
Mesh make_mesh(Faces& faces);
Mesh mesh_of(Faces faces);
Faces faces_of(const MeshData& mesh);
/// A clear place over a face that looks up. Choosing by face, not by area, favours fine detail.
Vec3 find_start(const Faces& faces, const Oracle& oracle, const Build& build, Random& random);

struct Solid {
    Faces faces{};
    bool one_way = false;
    Platform platform{};
    double speed = 0;  ///< Of its fastest point, whether it moves as a platform or by Trial::move_solid.
};

class Stage {
public:
    /// A solid that moves or is one-way, with an oracle in its own space.
    struct Part {
        Oracle oracle;
        bool one_way = false;
        std::size_t first_body = 0, body_count = 0;
    };

    /// `note` names the scene's own parameters in a failure's message.
    Stage(const std::vector<Solid>& solids, const Variant& variant, const std::string& note = {});
    Stage(const Faces& faces, const Variant& variant, const std::string& note = {})
        : Stage(std::vector{Solid{faces}}, variant, note) {}

    Build build;
    Pose pose;  ///< Of the scene, in the world.
    std::string description;
    std::vector<BodySettings> bodies;
    Oracle fixed{{}};
    std::vector<Part> parts;
    double speed = 0;  ///< Of the fastest solid.

private:
    Faces add_bodies(const Solid& solid, Cut cut);
};

}  // namespace gambol::hazards

template <>
struct fmt::formatter<gambol::Vec3> : fmt::formatter<double> {
    auto format(gambol::Vec3 a, fmt::format_context& context) const {
        return fmt::format_to(context.out(), "{{{}, {}, {}}}", a.x, a.y, a.z);
    }
};
