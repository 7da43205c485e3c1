#include "gravity/fields.hpp"

#include "gravity/field_shapes.hpp"
#include "math/box.hpp"
#include "math/indices.hpp"
#include "math/poses.hpp"

namespace gambol {
namespace {

/// Keeps rounding from leaving a point that a field applies at outside its box, in metres.
constexpr double box_slack = 1e-5;

}  // namespace

Fields::Record Fields::home_of(const Entry& entry) {
    const FieldSettings& settings = entry.settings;
    return {entry.record.field,
            {settings.position, settings.rotation},
            settings.scale,
            settings.active ? 1U : 0U};
}

/// Works out where it is in the world, and returns its box there.
Box Fields::place(const Scene& scene, Entry& entry) {
    const Pose& own = entry.record.pose;
    entry.world = own;
    if (entry.settings.carrier != Body{}) {
        entry.carrier_pose = scene[entry.settings.carrier.index].pose;
        entry.world = placed_in(entry.carrier_pose, own);
    }
    const Box box = entry.bounds.value_or(Box{});
    const Box scaled{box.low * entry.record.scale, box.high * entry.record.scale};
    return grown(moved(rotated(scaled, entry.world.rotation), entry.world.position), box_slack);
}

void Fields::update(const Scene& scene, Entry& entry) {
    const Box box = place(scene, entry);
    if (entry.bounds) tree_.move(entry.proxy, box);
}

Field Fields::add(const Scene& scene, const FieldSettings& settings) {
    const std::uint32_t index = take_place(entries_, free_);
    Entry& entry = entries_[index];
    entry.settings = settings;
    entry.record.field = {index, entry.record.field.generation + 1};
    entry.record = home_of(entry);
    entry.bounds = bounds_of(settings);
    const Box box = place(scene, entry);
    if (entry.bounds) entry.proxy = tree_.insert(box, index);
    if (!entry.bounds) insert_in_order(endless_, index);
    if (settings.carrier != Body{}) carried_.push_back(index);
    return entry.record.field;
}

void Fields::remove(Field field) {
    Entry& entry = entries_[field.index];
    if (entry.bounds) tree_.remove(entry.proxy);
    for (auto* indices : {&endless_, &carried_, &changed_}) std::erase(*indices, field.index);
    ++entry.record.field.generation;
    free_.push_back(field.index);
}

void Fields::remove_carried_by(Body body) {
    for (std::size_t place = carried_.size(); place-- > 0;) {
        if (carrier(carried_[place]) == body) remove(entries_[carried_[place]].record.field);
    }
}

void Fields::set(const Scene& scene, const Record& record) {
    Entry& entry = entries_[record.field.index];
    entry.record = record;
    update(scene, entry);
    insert_in_order(changed_, record.field.index);
}

void Fields::send_home_the_rest(const Scene& scene) {
    if (changed_ == changed_before_) return;
    for (const std::uint32_t index : changed_before_) {
        if (std::ranges::binary_search(changed_, index)) continue;
        entries_[index].record = home_of(entries_[index]);
        update(scene, entries_[index]);
    }
}

void Fields::follow(const Scene& scene) {
    for (const std::uint32_t index : carried_) {
        Entry& entry = entries_[index];
        if (!(scene[entry.settings.carrier.index].pose == entry.carrier_pose)) update(scene, entry);
    }
}

void Fields::shift(const Scene& scene, Vec3 offset) {
    tree_.shift(offset);
    for (Entry& entry : entries_) {
        if (!holds(entry.record.field)) continue;
        if (entry.settings.carrier == Body{}) {
            entry.settings.position += offset;
            entry.record.pose.position += offset;
        }
        update(scene, entry);
    }
}

void Fields::add_pull(const Entry& entry, Vec3 point, const FieldFilter& filter, Tally& tally) {
    const FieldSettings& field = entry.settings;
    const bool ignored = filter.ignored_owner != 0 && field.owner == filter.ignored_owner;
    if (entry.record.active == 0 || ignored || (field.categories & filter.categories) == 0 ||
        !tally.admits(field.priority))
        return;
    const double scale = entry.record.scale;
    const std::optional<ShapePull> pull = pull_of(field, to_local(entry.world, point) / scale);
    if (!pull) return;
    const Vec3 direction = rotate(entry.world.rotation, field.inverse ? -pull->direction : pull->direction);
    const auto [index, generation] = entry.record.field;
    tally.add(field.priority, direction, (pull->distance - field.offset) * scale,
              {index, generation, Planet::of_field}, field.light);
}

Tally Fields::at(Vec3 point, const FieldFilter& filter) const {
    Tally tally;
    if (empty()) return tally;
    // Only room to sort in, kept so that a query allocates nothing. The tree's own order depends on its past.
    thread_local std::vector<std::uint32_t> near;
    near.clear();
    tree_.query(
        [&](const Box& bounds) {
            return contains(bounds, {point, point});
        },
        [&](std::uint32_t index) { near.push_back(index); });
    std::ranges::sort(near);

    auto endless = endless_.begin();
    const auto add_endless_before = [&](std::size_t index) {
        for (; endless != endless_.end() && *endless < index; ++endless)
            add_pull(entries_[*endless], point, filter, tally);
    };
    for (const std::uint32_t index : near) {
        add_endless_before(index);
        add_pull(entries_[index], point, filter, tally);
    }
    add_endless_before(entries_.size());
    return tally;
}

}  // namespace gambol
