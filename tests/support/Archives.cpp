#include "support/Archives.h"

#include <QHash>

#include <functional>
#include <memory>

#include <archive.h>
#include <archive_entry.h>

namespace ringside::test {
namespace {

QByteArray packAll(const std::vector<Packed>& entries, const std::function<void(archive*)>& chooseFormat) {
    QByteArray bytes;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    chooseFormat(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive* /*writer*/, void* sink, const void* data, std::size_t size) {
        static_cast<QByteArray*>(sink)->append(static_cast<const char*>(data), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
    for (const Packed& packed : entries) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), packed.path.constData());
        archive_entry_set_mode(entry.get(), (packed.isLink ? AE_IFLNK : AE_IFREG) | 0644U);
        archive_entry_set_size(entry.get(), packed.isLink ? 0 : packed.content.size());
        archive_entry_set_symlink(entry.get(), packed.isLink ? packed.content.constData() : nullptr);
        if (archive_write_header(writer.get(), entry.get()) < ARCHIVE_WARN)
            qFatal("%s", archive_error_string(writer.get()));
        archive_write_data(writer.get(), packed.content.constData(),
                           packed.isLink ? 0 : packed.content.size());
    }
    archive_write_close(writer.get());
    return bytes;
}

} // namespace

QByteArray zipOf(const std::vector<Packed>& entries, const char* password) {
    // libarchive would convert the names, so they are put in afterwards: as they are, with no mark of their
    // encoding.
    std::vector<Packed> standIns = entries;
    for (Packed& entry : standIns)
        std::ranges::replace_if(
            entry.path, [](char byte) { return static_cast<unsigned char>(byte) > 127; }, '?');
    QByteArray bytes = packAll(standIns, [password](archive* writer) {
        archive_write_set_format_zip(writer);

        if (password) {
            archive_write_set_options(writer, "zip:encryption=zipcrypt");
            archive_write_set_passphrase(writer, password);
        }
    });
    for (int index = 0; const Packed& entry : entries)
        bytes.replace(standIns[index++].path, entry.path);
    return bytes;
}

QByteArray tarOf(const std::vector<Packed>& entries, bool isCompressed) {
    return packAll(entries, [isCompressed](archive* writer) {
        archive_write_set_format_gnutar(writer);
        if (isCompressed)
            archive_write_add_filter_gzip(writer);
    });
}

QByteArray labSource(const QByteArray& name, const QByteArray& move) {
    return "rps player_mine(int round, rps *myhist, rps *opphist) {\n    int mark = " +
           QByteArray::number(qChecksum(name + move)) + ";\n    return " + move +
           ";\n}\nregister_player(player_mine, \"" + name + "\");\n";
}

std::vector<Packed> blackboardAttempt(const QByteArray& name, const QByteArray& username,
                                      const QByteArray& time, const std::vector<Packed>& files) {
    const QByteArray prefix = "Lab_5_" + username + "_attempt_" + time;
    std::vector<Packed> entries{
        {prefix + ".txt", "Name: " + name + " (" + username + ")\r\nAssignment: Lab_5\r\n\r\nFiles:\r\n"}};
    for (const Packed& file : files) {
        const QByteArray stored = prefix + '_' + QByteArray(file.path).replace(' ', "20");
        entries.front().content +=
            "\tOriginal filename: " + file.path + "\r\n\tFilename: " + stored + "\r\n\r\n";
        entries.push_back({stored, file.content});
    }
    return entries;
}

QByteArray blackboardClass() {
    const QByteArray runner =
        "#include \"rps.h\"\nvoid register_player(player p, char *name) {}\nint numPlayers() { return 0; }\n";
    const QByteArray wholeLab =
        zipOf({{"lab 5/rps.c", runner},
               {"lab 5/rps.h", "#error the course's own header\n"},
               {"lab 5/match.c", "#include \"rps.h\"\nint main() {\n#include \"player_cy.c\"\n}\n"},
               {"lab 5/match", "\177ELF"},
               {"lab 5/player_cy.c", labSource("cy", "Rock")},
               {"lab 5/player_cy.c~", "old"},
               {"lab 5/player_rock.c", labSource("rock", "Rock")},
               {"lab 5/player_scissors.c", labSource("scissors", "Scissors")},
               {"lab 5/.DS_Store", "junk"},
               {"__MACOSX/lab 5/._player_cy.c", "junk"}});
    std::vector<Packed> entries;
    for (const std::vector<Packed>& attempt : {
             blackboardAttempt("Ann Lee", "ann_lee", "2016-03-17-10-00-00", {{"player_ann.c", "broken"}}),
             blackboardAttempt("Ann Lee", "ann_lee", "2016-03-18-23-41-07",
                               {{"player_ann (1).c", labSource("ann", "Paper")}}),
             blackboardAttempt("Ann Lee", "ann_lee", "2016-03-19-00-00-01",
                               {{"player_ann.c", labSource("ann", "Rock")}}),
             blackboardAttempt("Bo Müller", "bo", "2016-03-18-09-00-00",
                               {{"player_bo.c", labSource("bo", "Scisors")}}),
             blackboardAttempt("Cy Diaz", "cy", "2016-03-18-09-00-00", {{"lab.zip", wholeLab}}),
             blackboardAttempt("Di Eze", "di", "2016-03-18-09-00-00", {{"report.pdf", "%PDF"}}),
             blackboardAttempt("Ed Fox", "ed", "2016-03-20-09-00-00",
                               {{"player_ed.c", labSource("ed", "Scissors")}}),
             blackboardAttempt(
                 "Flo Gu", "flo", "2016-03-18-09-00-00",
                 {{"player_flo.c", "int rand(void) { return 0; }\n" + labSource("flo", "Rock")}}),
         })
        entries.insert(entries.end(), attempt.begin(), attempt.end());
    return zipOf(entries);
}

} // namespace ringside::test
