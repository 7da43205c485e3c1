// Says in words where a world first differs from a snapshot.
#include <fmt/format.h>

#include <algorithm>

#include "world/snapshot_format.hpp"

namespace gambol {
namespace {

using namespace snapshots;

struct Member {
    template <class Value>
    Member(const char* words, const Value& value) : name(words), bytes(bytes_of(value)) {}

    const char* name;
    std::span<const std::byte> bytes;
};

/// Each name_in takes a piece of the world, and a byte within it.
struct Spot {
    const std::byte* byte;
    const Program* program;

    /// The first that holds the byte.
    std::string among(std::initializer_list<Member> members, const char* otherwise) const {
        for (const Member& member : members) {
            if (byte >= member.bytes.data() && byte < member.bytes.data() + member.bytes.size())
                return member.name;
        }
        return otherwise;
    }
};

std::string name_in(const HostRecord& body, Spot spot) {
    return spot.among({{"pose", body.pose}}, "settings");
}

std::string name_in(const Movers::Record& body, Spot spot) {
    return spot.among({{"layers", body.layers}, {"pose", body.pose}, {"motion", body.course}}, "handle");
}

std::string name_in(const Fields::Record& field, Spot spot) {
    return spot.among({{"pose", field.pose}, {"scale", field.scale}, {"active", field.active}}, "handle");
}

std::string name_in(const ObjectState& object, Spot spot) {
    return spot.among({{"pose", object.pose},
                       {"velocity", object.velocity},
                       {"holder", object.holder},
                       {"whether it is gone, marked or loose", object.flags},
                       {"age", object.age}},
                      "handle");
}

std::string name_in(const CharacterState& state, Spot spot) {
    return spot.among({{"position", state.placement.position},
                       {"ground", state.placement.footing},
                       {"velocity", state.kinematics.velocity},
                       {"facing", state.kinematics.facing},
                       {"up", state.frame},
                       {"height", state.lowered_to},
                       {"input", state.controls},
                       {"platform velocity", state.platform_velocity},
                       {"slide", state.slide_x},
                       {"slide", state.slide_z},
                       {"layers", state.layers},
                       {"the layers that stop it", state.collides_with},
                       {"ticks in its state", state.state_ticks},
                       {"state", state.state},
                       {"forced state", state.forced},
                       {"ticks in the air", state.air_ticks},
                       {"strikes", state.strikes},
                       {"scaled properties", state.scale_count},
                       {"granted powers", state.granted},
                       {"worn powers", state.worn}},
                      "flags for contacts and overrides");
}

std::string name_in(const Overrides& overrides, Spot spot) {
    return spot.among({{"lean", overrides.lean},
                       {"the modules that are off", overrides.switched_off},
                       {"the point to walk to", overrides.goal},
                       {"the point to walk to", overrides.goal_stick}},
                      "root motion");
}

std::string name_in(const SavedCamera& camera, Spot spot) {
    const CameraState& state = camera.state;
    return spot.among({{"handle", camera.handle},
                       {"subject", camera.followed},
                       {"subject", camera.subject},
                       {"input", state.input},
                       {"orbit", state.orbit},
                       {"aim", state.aim},
                       {"tilt over the land", state.relief},
                       {"boom", state.boom},
                       {"position", state.wanted},
                       {"position", state.position},
                       {"shake", state.shake},
                       {"volume", state.volume},
                       {"directed shot", state.directed},
                       {"directed shot", state.host_blend},
                       {"directed shot", state.host_shot}},
                      "rig");
}

/// A block of memory is one module's own, or shared by several under a name.
std::string name_in(const std::vector<std::byte>& memory, Spot spot) {
    const auto holds = [&](std::size_t start, const std::vector<std::byte>& block) {
        return spot.byte >= memory.data() + start && spot.byte < memory.data() + start + block.size();
    };
    for (const Program::Place& place : spot.program->places) {
        const ModuleDefinition& module = *spot.program->modules[place.module];
        if (holds(place.memory, module.memory)) return "the memory of " + module.name;
        for (const ModuleDefinition::SharedBlock& block : module.shared) {
            Reader tuning(std::span(spot.program->tuning).subspan(place.tuning + block.offset));
            if (holds(tuning.read<Shared<std::byte>>().offset, block.initial))
                return "the memory shared as " + block.name;
        }
    }
    return "memory";
}

std::string name_in(const ObjectFacts& /*facts*/, Spot /*spot*/) { return "settings"; }
std::string name_in(std::uint64_t /*index*/, Spot /*spot*/) { return "handle"; }
std::string name_in(Fingerprint /*fingerprint*/, Spot /*spot*/) { return "the list of modules"; }
std::string name_in(const GravityMemory& /*memory*/, Spot /*spot*/) { return "gravity"; }
std::string name_in(const std::vector<PropertyScale>& /*scales*/, Spot /*spot*/) {
    return "scaled properties";
}

/// Reads a snapshot in step with a walk over the world. Equal pieces are followed by pieces of equal size, so
/// the two stay in step up to the first difference.
class Comparer {
public:
    explicit Comparer(Reader reader) : reader_(reader) {}

    void operator()(Owner /*owner*/, const WorldHeader& own) {
        const auto saved = reader_.read<WorldHeader>();
        left_ = {0, saved.hosted, saved.bodies, saved.fields, saved.objects, saved.characters};
        same_serial_ = saved.object_serial == own.object_serial;
        if (saved.tick != own.tick) {
            found_ = fmt::format("the tick: {} in the world, and {} in the snapshot", own.tick, saved.tick);
        } else if (saved.rate != own.rate) {
            found_ = "the tick rate";
        } else if (!std::ranges::equal(bytes_of(saved.origin), bytes_of(own.origin))) {
            found_ = "the origin";
        }
    }

    template <class Piece>
    void operator()(Owner owner, const Piece& piece) {
        if (found_.empty() && owner != current_) begin_record(owner);
        if (!found_.empty()) return;
        const std::span<const std::byte> own = bytes_of(piece), saved = reader_.take(own.size());
        if (saved.size() == own.size() &&
            (own.empty() || std::memcmp(own.data(), saved.data(), own.size()) == 0))
            return;
        const std::byte* byte = std::to_address(std::ranges::mismatch(own, saved).in1);
        note(owner, name_in(piece, {byte, owner.program}));
    }

    std::string finish() {
        if (found_.empty()) begin_record({Part::end});
        // Last, since an object that is still there says more.
        return found_.empty() && !same_serial_ ? "the number of objects ever added" : found_;
    }

private:
    /// Passes over the parts of which the snapshot has no more records.
    Owner next_saved() {
        const auto left = std::ranges::find_if(left_, [](std::uint32_t count) { return count > 0; });
        if (reader_.at_end()) return {Part::end};
        if (left != left_.end()) --*left;
        return {static_cast<Part>(left - left_.begin()), Reader(reader_).read<std::uint32_t>()};
    }

    void begin_record(Owner own) {
        current_ = own;
        const Owner saved = next_saved();
        const auto order = std::tie(own.part, own.index) <=> std::tie(saved.part, saved.index);
        if (std::is_eq(order)) return;
        const Owner first = std::is_lt(order) ? own : saved;
        const bool held_once_changed = first.part >= Part::body && first.part <= Part::object;
        note(first, fmt::format("{}only in the {}", held_once_changed ? "changed " : "",
                                std::is_lt(order) ? "world" : "snapshot"));
    }

    void note(Owner owner, std::string_view what) {
        static constexpr std::array kinds{"",       "the host's body", "body",  "field",
                                          "object", "character",       "camera"};
        found_ = fmt::format("{} {}: {}", kinds[static_cast<std::size_t>(owner.part)], owner.index, what);
    }

    Reader reader_;
    /// The snapshot's records that are still to come, by part. Cameras take whatever follows them.
    std::array<std::uint32_t, static_cast<std::size_t>(Part::camera)> left_{};
    Owner current_;
    bool same_serial_ = true;
    std::string found_;
};

}  // namespace

Result<std::string> World::difference(std::span<const std::byte> snapshot) const {
    const Result<Reader> reader = open(snapshot, Kind::world);
    if (!reader) return reader.error();
    Comparer comparer(*reader);
    walk_world(*content_, comparer);
    return comparer.finish();
}

}  // namespace gambol
