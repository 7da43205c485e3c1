#include "collision/box_tree.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gambol {
namespace {

/// Leaves are this much larger than their boxes, in metres: several ticks of a platform's travel.
constexpr double margin = 0.25;
/// A leaf that reaches further than this past its box, which must have shrunk, is fitted again.
constexpr double widest_margin = 4 * margin;
/// A leaf keeps its place in the tree while its centre keeps to one cube of a grid this wide, in metres.
constexpr double home_width = 4;

Vec3 home_of(const Box& box) {
    const Vec3 place = (box.low + box.high) * (0.5 / home_width);
    return {std::floor(place.x), std::floor(place.y), std::floor(place.z)};
}

}  // namespace

BoxTree::Proxy BoxTree::insert(const Box& box, std::uint32_t item) {
    const Proxy leaf = allocate();
    entries_[leaf] = {.box = grown(box, margin), .item = item};
    attach(leaf);
    return leaf;
}

void BoxTree::remove(Proxy proxy) {
    detach(proxy);
    release(proxy);
}

void BoxTree::move(Proxy proxy, const Box& box) {
    const Box& held = entries_[proxy].box;
    if (contains(held, box) && contains(grown(box, widest_margin), held)) return;
    const bool stays = home_of(held) == home_of(box) && contains(grown(held, home_width), box);
    entries_[proxy].box = grown(box, margin);
    if (!stays) {
        detach(proxy);
        return attach(proxy);
    }
    // Finding a new place costs ten times what this does.
    for (Proxy branch = entries_[proxy].parent; branch != none; branch = entries_[branch].parent) {
        const Box before = entries_[branch].box;
        refit(branch);
        if (entries_[branch].box.low == before.low && entries_[branch].box.high == before.high) return;
    }
}

void BoxTree::shift(Vec3 offset) {
    for (Entry& entry : entries_) entry.box = moved(entry.box, offset);
}

BoxTree::Proxy BoxTree::allocate() {
    if (first_free_ != none) return std::exchange(first_free_, entries_[first_free_].parent);
    entries_.emplace_back();
    return static_cast<Proxy>(entries_.size() - 1);
}

void BoxTree::release(Proxy entry) { entries_[entry].parent = std::exchange(first_free_, entry); }

void BoxTree::attach(Proxy leaf) {
    if (root_ == none) {
        root_ = leaf;
        entries_[leaf].parent = none;
        return;
    }
    const Proxy partner = best_sibling(entries_[leaf].box);
    const Proxy branch = allocate();
    entries_[branch] = {.parent = entries_[partner].parent, .children = {partner, leaf}};
    link_to(partner) = branch;
    entries_[partner].parent = entries_[leaf].parent = branch;
    repair_from(branch);
}

void BoxTree::detach(Proxy leaf) {
    const Proxy branch = entries_[leaf].parent;
    if (branch == none) {
        root_ = none;
        return;
    }
    const Proxy heir = sibling(leaf);
    link_to(branch) = heir;
    entries_[heir].parent = entries_[branch].parent;
    release(branch);
    repair_from(entries_[heir].parent);
}

// Always a leaf, so that no height changes by more than 1 and one exchange restores the balance.
BoxTree::Proxy BoxTree::best_sibling(const Box& box) const {
    const auto cost = [&](Proxy candidate) {
        const Entry& entry = entries_[candidate];
        const double area = half_area(merged(entry.box, box));
        return std::pair{entry.height == 0 ? area : area - half_area(entry.box) + half_area(box), area};
    };
    Proxy best = root_;
    while (entries_[best].height > 0) {
        const auto [left, right] = entries_[best].children;
        best = cost(right) < cost(left) ? right : left;
    }
    return best;
}

BoxTree::Proxy BoxTree::sibling(Proxy entry) const {
    const auto [left, right] = entries_[entries_[entry].parent].children;
    return left == entry ? right : left;
}

BoxTree::Proxy& BoxTree::link_to(Proxy entry) {
    if (entries_[entry].parent == none) return root_;
    auto& children = entries_[entries_[entry].parent].children;
    return children[children[0] == entry ? 0 : 1];
}

void BoxTree::refit(Proxy branch) {
    Entry& entry = entries_[branch];
    const Entry& left = entries_[entry.children[0]];
    const Entry& right = entries_[entry.children[1]];
    entry.box = merged(left.box, right.box);
    entry.height = 1 + std::max(left.height, right.height);
}

// `first` must be at least as deep as `second`, so that parents are refitted from the bottom up.
void BoxTree::exchange(Proxy first, Proxy second) {
    std::swap(link_to(first), link_to(second));
    std::swap(entries_[first].parent, entries_[second].parent);
    refit(entries_[second].parent);
    refit(entries_[first].parent);
}

void BoxTree::balance(Proxy branch) {
    const auto by_height = [&](Proxy parent) {
        const auto [left, right] = entries_[parent].children;
        return entries_[left].height <= entries_[right].height ? std::pair{left, right}
                                                               : std::pair{right, left};
    };
    const auto [shorter, taller] = by_height(branch);
    if (entries_[taller].height - entries_[shorter].height > 1) exchange(by_height(taller).second, shorter);
}

// Makes the exchange between the branch's two sides that saves the most area. Only subtrees of one height
// change places, which keeps the balance.
void BoxTree::tighten(Proxy branch) {
    const auto saving = [&](Proxy leaving, Proxy arriving) {
        const Proxy parent = entries_[leaving].parent;
        if (parent == branch) return 0.0;
        return half_area(entries_[parent].box) -
               half_area(merged(entries_[sibling(leaving)].box, entries_[arriving].box));
    };
    double best_saving = 0;
    std::pair best{none, none};
    for (const Proxy child : entries_[branch].children) {
        if (entries_[child].height == 0) continue;
        const Proxy uncle = sibling(child);
        const auto cousins = entries_[uncle].children;
        for (const Proxy first : entries_[child].children) {
            for (const Proxy second : {uncle, cousins[0], cousins[1]}) {
                if (second == none || entries_[first].height != entries_[second].height) continue;
                const double saved = saving(first, second) + saving(second, first);
                if (saved <= best_saving) continue;
                best_saving = saved;
                best = {first, second};
            }
        }
    }
    if (best.first != none) exchange(best.first, best.second);
}

void BoxTree::repair_from(Proxy branch) {
    for (; branch != none; branch = entries_[branch].parent) {
        refit(branch);
        balance(branch);
        tighten(branch);
    }
}

}  // namespace gambol
