#include "formats/GraphMatching.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

namespace ringside {
namespace {

constexpr int unpaired = -1;

/// Edmonds's algorithm among those from `first` down and their partners. It never unpairs anyone.
void pairMore(std::vector<int>& partners, int first, const std::function<bool(int, int)>& mayMeet) {
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
    const auto takesPart = [&](int one) {
        return one >= first || partners[one] >= first || partners[one] == unpaired;
    };
    Graph graph(partners.size());
    std::vector<Graph::vertex_descriptor> mates(partners.size(), Graph::null_vertex());
    for (int one = 0; one < std::ssize(partners); ++one) {
        mates[one] = partners[one] == unpaired ? Graph::null_vertex() : partners[one];
        for (int other = one + 1; takesPart(one) && other < std::ssize(partners); ++other) {
            if (takesPart(other) && mayMeet(one, other))
                boost::add_edge(one, other, graph);
        }
    }
    boost::edmonds_augmenting_path_finder finder(graph, mates.data(), boost::get(boost::vertex_index, graph));
    while (finder.augment_matching()) {
    }
    finder.get_current_matching(mates.data());
    for (std::size_t one = 0; one < partners.size(); ++one)
        partners[one] = mates[one] == Graph::null_vertex() ? unpaired : static_cast<int>(mates[one]);
}

void pairGreedily(std::vector<int>& partners, const std::function<bool(int, int)>& mayMeet) {
    for (int one = 0; one < std::ssize(partners); ++one) {
        for (int other = one + 1; partners[one] == unpaired && other < std::ssize(partners); ++other) {
            if (partners[other] == unpaired && mayMeet(one, other)) {
                partners[one] = other;
                partners[other] = one;
            }
        }
    }
}

} // namespace

std::vector<int> pairFromTheTop(int count, const std::function<bool(int, int)>& mayMeet) {
    std::vector<int> partners(count, unpaired);
    for (int other = count - 2; other >= 0 && partners.back() == unpaired; --other) {
        if (mayMeet(other, count - 1)) {
            partners.back() = other;
            partners[other] = count - 1;
        }
    }
    pairGreedily(partners, mayMeet);
    for (int reach = 4; reach < 2 * count && std::ranges::count(partners, unpaired) > 0; reach *= 2)
        pairMore(partners, count - reach, mayMeet);
    pairGreedily(partners, [](int /*one*/, int /*other*/) { return true; });
    return partners;
}

} // namespace ringside
