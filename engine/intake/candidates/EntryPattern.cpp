#include "intake/candidates/EntryPattern.h"

#include "core/Text.h"
#include "model/Submission.h"

#include <QDir>

namespace ringside {

EntryPattern::EntryPattern(const QString& text) {
    for (QString word : splitWords(text)) {
        word.chop(word.endsWith(u',') ? 1 : 0);
        const QString wildcard = QRegularExpression::wildcardToRegularExpression(
            QDir::cleanPath(word.normalized(QString::NormalizationForm_C)),
            QRegularExpression::UnanchoredWildcardConversion);
        m_patterns << QRegularExpression("(?:^|/)(?:" + wildcard + R"()(?:/|(?:\.\w+)?$))",
                                         QRegularExpression::CaseInsensitiveOption);
    }
}

bool EntryPattern::matches(const QString& path) const {
    return !isSet() || std::ranges::any_of(m_patterns, [&](const QRegularExpression& pattern) {
        return path.contains(pattern);
    });
}

void EntryPattern::applyTo(Submission& submission) const {
    for (Version& version : submission.versions) {
        if (version.isBot() && submission.isStudents() && (isSet() || version.setAside == SetAside::NotEntry))
            version.setAside = matches(version.mainPath()) ? SetAside::No : SetAside::NotEntry;
    }
}

} // namespace ringside
