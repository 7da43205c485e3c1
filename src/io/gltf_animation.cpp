#include "io/gltf_animation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gambol/wording.hpp"
#include "io/gltf_accessor.hpp"
#include "math/keyframes.hpp"

namespace gambol {
namespace {

constexpr int width_of(Vec3 /*value*/) { return 3; }
constexpr int width_of(Quat /*value*/) { return 4; }

void read_value(const Accessor& from, std::size_t at, Vec3& value) {
    value = {from.at(at, 0), from.at(at, 1), from.at(at, 2)};
}
void read_value(const Accessor& from, std::size_t at, Quat& value) {
    value = {from.at(at, 0), from.at(at, 1), from.at(at, 2), from.at(at, 3)};
}

std::vector<double> numbers_of(Vec3 value) { return {value.x, value.y, value.z}; }
std::vector<double> numbers_of(Quat value) { return {value.x, value.y, value.z, value.w}; }

/// An exporter that samples writes keyframes for everything, whether it moves or not.
template <class Value>
bool changes(const Keyframes<Value>& keys) {
    for (std::size_t entry = 0; entry < keys.values.size(); ++entry) {
        const Value& value = keys.values[entry];
        const auto is_zero = [](double part) { return alike(Vec3{part, 0, 0}, {}); };
        if (is_rate(keys, entry) ? !std::ranges::all_of(numbers_of(value), is_zero)
                                 : !alike(value, value_at(keys, 0)))
            return true;
    }
    return false;
}

class AnimationReader {
public:
    AnimationReader(GltfModel& model, const SourceFile& file) : model_(model), file_(file) {}

    Result<std::map<int, NodeAnimation>> read() {
        for (std::size_t index = 0; index < model_.animations.size(); ++index) {
            if (const Status status = read_animation(model_.animations[index]); !status)
                return within("animations", model_.animations, index, status.error());
        }
        return std::move(nodes_);
    }

private:
    Status read_animation(const tinygltf::Animation& animation) {
        duration_ = 0;
        moved_.clear();
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            if (Status status = check_index(channel.target_node, model_.nodes.size(), "nodes"); !status)
                return status;
            if (Status status = check_index(channel.sampler, animation.samplers.size(), "samplers"); !status)
                return status;
            if (const Status status = read_channel(channel, animation.samplers[channel.sampler]); !status)
                return within("nodes", model_.nodes, channel.target_node, status.error());
        }
        for (Track* track : moved_) track->duration = std::max(track->duration, duration_);
        return {};
    }

    Status read_channel(const tinygltf::AnimationChannel& channel,
                        const tinygltf::AnimationSampler& sampler) {
        tinygltf::Node& node = model_.nodes[channel.target_node];
        NodeAnimation& animation = nodes_[channel.target_node];
        const std::string& path = channel.target_path;
        if (path == "translation")
            return take(sampler, animation, animation.track.positions, node.translation);
        if (path == "rotation") return take(sampler, animation, animation.track.rotations, node.rotation);
        if (path != "scale") return {};
        const Result<Keyframes<Vec3>> scales = read_keyframes<Vec3>(sampler);
        if (!scales) return scales.error();
        if (changes(*scales))
            animation.doubts.emplace_back(
                "its scale is keyframed, but a platform is rigid; it keeps its size at rest");
        return {};
    }

    template <class Value>
    Status take(const tinygltf::AnimationSampler& sampler, NodeAnimation& animation, Keyframes<Value>& kept,
                std::vector<double>& start) {
        Result<Keyframes<Value>> keys = read_keyframes<Value>(sampler);
        if (!keys) return keys.error();
        if (!changes(*keys)) return {};
        if (!kept.times.empty()) {
            animation.doubts.emplace_back("several animations move it; it follows the first");
            return {};
        }
        kept = *std::move(keys);
        start = numbers_of(value_at(kept, 0));
        moved_.push_back(&animation.track);
        return {};
    }

    template <class Value>
    Result<Keyframes<Value>> read_keyframes(const tinygltf::AnimationSampler& sampler) {
        static const std::vector<std::string> names{"STEP", "LINEAR", "CUBICSPLINE"};
        const auto name = std::ranges::find(names, sampler.interpolation);
        if (name == names.end()) return Error{unknown_name("interpolation", sampler.interpolation, names)};
        Keyframes<Value> keys{.interpolation = static_cast<Interpolation>(name - names.begin())};

        const Result<Accessor> times = Accessor::open(model_, sampler.input, 1);
        if (!times) return times.error();
        const Result<Accessor> values = Accessor::open(model_, sampler.output, width_of(Value{}));
        if (!values) return values.error();
        if (values->size() != times->size() * values_per_time(keys)) {
            return Error{fmt::format("it has {} values for {} times; expected {} for each", values->size(),
                                     times->size(), values_per_time(keys))};
        }
        keyframes_ += times->size();
        if (keyframes_ > most_keyframes)
            return Error{fmt::format("there are too many keyframes; the limit is {}", most_keyframes)};
        if (const Status spent = file_.spend(values->size() * sizeof(Value)); !spent) return spent.error();

        for (std::size_t at = 0; at < times->size(); ++at) keys.times.push_back(times->at(at));
        keys.values.resize(values->size());
        for (std::size_t at = 0; at < values->size(); ++at) read_value(*values, at, keys.values[at]);
        if (!keys.times.empty()) duration_ = std::max(duration_, keys.times.back());
        return keys;
    }

    GltfModel& model_;
    const SourceFile& file_;
    std::map<int, NodeAnimation> nodes_;
    std::size_t keyframes_ = 0;
    double duration_ = 0;  ///< Of the animation that is being read, which moves these.
    std::vector<Track*> moved_;
};

/// Whether it scales every direction alike.
bool keeps_angles(const Transform& transform) {
    const double scale = length(transform.y);
    const Quat back = inverse(transform.rotation());
    const auto is_along = [&](Vec3 axis, Vec3 unit) { return alike(rotate(back, axis) / scale, unit); };
    return is_along(transform.x, transform.mirrors() ? -unit_x : unit_x) && is_along(transform.z, unit_z);
}

}  // namespace

Result<std::map<int, NodeAnimation>> start_animations(GltfModel& model, const SourceFile& file) {
    return AnimationReader(model, file).read();
}

std::shared_ptr<const Track> own_track(NodeAnimation& animation, const Transform& parent, const Pose& start) {
    Track track = std::move(animation.track);
    if (track.positions.times.empty() && track.rotations.times.empty()) return nullptr;
    const Quat back = inverse(start.rotation);
    if (Keyframes<Vec3>& keys = track.positions; !keys.times.empty()) {
        const Vec3 first = value_at(keys, 0);
        for (std::size_t at = 0; at < keys.values.size(); ++at)
            keys.values[at] =
                rotate(back, parent.vector(keys.values[at] - (is_rate(keys, at) ? Vec3{} : first)));
    }
    if (Keyframes<Quat>& keys = track.rotations; !keys.times.empty()) {
        if (!keeps_angles(parent)) {
            animation.doubts.emplace_back(
                "it turns under a parent that is scaled unevenly, but a platform is rigid; apply that scale");
        }
        // A mirror is a rotation followed by negating every axis, and negating leaves any turn as it is.
        const double sign = parent.mirrors() ? -1 : 1;
        const Quat axes = back * Transform{parent.x * sign, parent.y * sign, parent.z * sign}.rotation();
        const Quat undo = inverse(normalized(value_at(keys, 0))) * inverse(axes);
        for (Quat& value : keys.values) value = axes * value * undo;
    }
    return std::make_shared<const Track>(std::move(track));
}

}  // namespace gambol
