#include "bots/lab/Overrides.h"

#include "core/Text.h"

#include <QRegularExpression>

namespace ringside {

std::vector<Finding> overrideFindings(const QByteArray& prototypes) {
    // "/* player_kim.c:3:NF */ static int rand (void);", where F marks a definition. Our macros may have put
    // a prefix on the name.
    static const QRegularExpression definition(
        R"(^/\* (?:\./)?(.*):(\d+):[NO]F \*/ [^(\n]*?(?:\(\*+)?\b(?:ringside_(?:unused_)?)?(eval_round|fmt_rps|print_winner|register_player|rand|srand) \()",
        QRegularExpression::MultilineOption);
    Finding finding{"overrides", Status::Rejected};
    for (const QRegularExpressionMatch& match : definition.globalMatch(QString::fromUtf8(prototypes))) {
        if (finding.detail.isEmpty()) {
            finding.file = match.captured(1);
            finding.line = match.captured(2).toInt();
        }
        finding.detail += Text::deferred("%1:%2 defines the function %3, which every player shares.")
                              .arg(match.captured(1), match.captured(2), match.captured(3)) +
                          u'\n';
    }
    if (finding.detail.isEmpty())
        return {};
    finding.detail += Text::deferred("In the course's own tournament program, this could change other "
                                     "players' results. Rename your function.");
    return {finding};
}

} // namespace ringside
