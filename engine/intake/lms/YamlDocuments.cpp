#include "intake/lms/YamlDocuments.h"

#include <map>
#include <sstream>
#include <utility>

#include <yaml-cpp/eventhandler.h>

namespace ringside {
namespace {

/// A node's size is its bytes, and one more, with every alias written out.
class SizeCheck : public YAML::EventHandler {
public:
    explicit SizeCheck(std::size_t maxSize) : m_maxSize(maxSize) {}

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (std::exchange(m_documentStart, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, "unexpected character");
        m_anchorSizes.clear();
    }
    void OnDocumentEnd() override {}

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // A node that contains itself has no size yet.
        const auto known = m_anchorSizes.find(anchor);
        m_size += known == m_anchorSizes.end() ? m_maxSize : known->second;
        if (m_size > m_maxSize)
            throw YAML::ParserException(mark, "aliases repeat too much");
    }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { OnScalar(mark, {}, anchor, {}); }
    void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        m_size += m_anchorSizes[anchor] = value.size() + 1;
    }

    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        m_openNodes.emplace_back(anchor, m_size++);
    }
    void OnMapEnd() override {
        const auto [anchor, sizeBefore] = m_openNodes.back();
        m_anchorSizes[anchor] = m_size - sizeBefore;
        m_openNodes.pop_back();
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        OnMapStart(mark, tag, anchor, style);
    }
    void OnSequenceEnd() override { OnMapEnd(); }

private:
    std::size_t m_maxSize;
    std::size_t m_size = 0;
    int m_documentStart = -1;
    std::map<YAML::anchor_t, std::size_t> m_anchorSizes;
    std::vector<std::pair<YAML::anchor_t, std::size_t>> m_openNodes;
};

} // namespace

std::vector<YAML::Node> yamlDocuments(const std::string& text) {
    constexpr std::size_t maxGrowth = 10;
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    for (SizeCheck check(maxGrowth * text.size()); parser.HandleNextDocument(check);) {
    }
    return YAML::LoadAll(text);
}

} // namespace ringside
