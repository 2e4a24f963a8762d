<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>Tertius</name>
    <message>
      <location filename="../../ui/dashboard/bible_map.py" />
      <source>Progress by book and chapter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/bible_map.py" />
      <source>{name}: {done} of {total} verses confirmed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/bible_map.py" />
      <source>{name}: no source has this book</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/cards.py" />
      <source> &amp;nbsp; </source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/cards.py" />
      <source>Double-click a row to see its drafts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <source>simulated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <source>Drafts — {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <location filename="../../engine/metrics/pages.py" />
      <source>Drafts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <source>&amp;Earlier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <source>&amp;Later</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <source>What was taken out of a draft is struck through; what was added is underlined.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <location filename="../../ui/polish/dialog.py" />
      <location filename="../../ui/team/errand.py" />
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <source>{first:,} to {last:,} of {total:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <source>{verdict}, {share} changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/episodes.py" />
      <source>discarded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>All time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Today</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Last 7 days</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Last 30 days</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Last 90 days</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Last 365 days</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Between…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>All books</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Everyone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>All drafters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <location filename="../../engine/metrics/pages.py" />
      <location filename="../../engine/metrics/web_page.py" />
      <source>Book</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Person</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <location filename="../../engine/metrics/pages.py" />
      <source>Drafter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>First day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/filters.py" />
      <source>Last day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/plot.py" />
      <location filename="../../engine/metrics/web_page.py" />
      <source>aim</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/plot.py" />
      <source>Click or press Enter to see these drafts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/replay.py" />
      <source>Nothing in your project is changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/replay.py" />
      <location filename="../../ui/polish/dialog.py" />
      <location filename="../../ui/team/errand.py" />
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <location filename="../../ui/dashboard/replay.py" />
      <location filename="../../engine/metrics/pages.py" />
      <source>Verses replayed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/replay.py" />
      <source>&amp;Measure on {book}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/replay.py" />
      <source>&amp;Measure on My Translation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/replay.py" />
      <source>{done:,} of {total:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>&amp;Report with Charts (HTML)…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>All &amp;Figures (CSV)…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>Every &amp;Draft and What Became of It (CSV)…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>Over the latest {recent} drafts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>E&amp;xport</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>Learning Curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>By Day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>By Week</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <location filename="../../engine/metrics/web_page.py" />
      <source>Books</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <location filename="../../engine/metrics/web_page.py" />
      <source>Drafters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>Top Patterns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>Dashboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <location filename="../../engine/metrics/web_page.py" />
      <source>Recent improvements</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>Progress: a square is a chapter, filled as far as it is confirmed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/dashboard/view.py" />
      <source>Wrote {path}.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../ui/polish/command.py" />
      <source>{n} learnings</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../ui/polish/command.py" />
      <source>{n} exception candidates</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../ui/polish/command.py" />
      <source>Polish added {learnings} and {candidates} to Review.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/command.py" />
      <source>Polish added {things} to Review.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Verse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Decision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>There is no text here to polish yet. Type the verse or insert a draft, then try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Polish {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Getting ready…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>&amp;Accept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>&amp;Refuse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Delete key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Add an &amp;Example…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Polish went on without the language model. {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>The chosen change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <location filename="../../engine/assistant/polisher.py" />
      <source>Polishing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Enter accepts · Delete refuses · ↑ ↓ choose</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Polish was stopped.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../ui/polish/dialog.py" />
      <source>Scored against {observed} of your verses and {n} examples</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Scored against {observed} of your verses</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../ui/polish/dialog.py" />
      <source>{n} changes to decide</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../ui/polish/dialog.py" />
      <source>All decided: {n} accepted</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Polish has no change to offer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>{ref} has text that is not saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/dialog.py" />
      <source>Example kept. It counts from the next run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Mended by the learning’s own wording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Mended by an earlier before/after example.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Mended by the usual rendering.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Mended by re-drafting in context.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Mended by the language model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>to decide</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>saving…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>✓ accepted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>✗ refused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>out of date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>mend by hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>⚠ read again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>{wording} twice → once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>(nothing)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Nothing found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>{score} of 10</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>{band}, under the pass mark of {mark}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>With this change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Your text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Polish knows no better wording for it yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Scores with all changes made</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/entries.py" />
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/sample_form.py" />
      <source>Give wording as a machine wrote it, and as your team would. Polish learns from the pair.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/sample_form.py" />
      <source>Add an Example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/sample_form.py" />
      <source>&amp;Before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/sample_form.py" />
      <source>&amp;After</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/polish/sample_form.py" />
      <source>These are the &amp;whole of {ref}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../ui/team/commands.py" />
      <source>Compare…</source>
      <translation>Comparar…</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>Two Versions</source>
      <translation>Dos versiones</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>The source</source>
      <translation>La fuente</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>&amp;Next Verse</source>
      <translation>&amp;Siguiente versículo</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>This verse was edited on two computers. Choose the version to go on with; you can edit it afterwards, and the other stays in its history. Until then it is not learned from.</source>
      <translation>Este versículo se editó en dos computadoras. Elija la versión con la que seguir; podrá editarla después, y la otra queda en su historial. Hasta entonces no se aprende de él.</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>Decide Later</source>
      <translation>Decidir después</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>{ref}  ·  {number:,} of {count:,}</source>
      <translation>{ref}  ·  {number:,} de {count:,}</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>Version {number}</source>
      <translation>Versión {number}</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>confirmed</source>
      <translation>confirmado</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>not confirmed</source>
      <translation>sin confirmar</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <location filename="../../engine/review/history.py" />
      <source>emptied</source>
      <translation>vaciado</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>With its notes and markers</source>
      <translation>Con sus notas y marcadores</translation>
    </message>
    <message>
      <location filename="../../ui/team/disputes.py" />
      <source>Keep Version &amp;{number}</source>
      <translation>Conservar la versión &amp;{number}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../ui/team/disputes.py" />
      <source>{n} verses with two versions: {refs}</source>
      <comment>plural</comment>
      <translation>
        <numerusform>{n} versículo con dos versiones: {refs}</numerusform>
        <numerusform>{n} versículos con dos versiones: {refs}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../ui/team/errand.py" />
      <source>Stopped. Nothing is lost.</source>
      <translation>Detenido. No se perdió nada.</translation>
    </message>
    <message>
      <location filename="../../ui/team/errand.py" />
      <source>Stopping…</source>
      <translation>Deteniendo…</translation>
    </message>
    <message>
      <location filename="../../ui/team/join.py" />
      <source>Get your own copy of a project that someone has sent to a folder or a server.</source>
      <translation>Obtenga su propia copia de un proyecto que alguien envió a una carpeta o a un servidor.</translation>
    </message>
    <message>
      <location filename="../../ui/team/join.py" />
      <source>Join a Team</source>
      <translation>Unirse a un equipo</translation>
    </message>
    <message>
      <location filename="../../ui/team/join.py" />
      <source>&amp;Join</source>
      <translation>U&amp;nirse</translation>
    </message>
    <message>
      <location filename="../../ui/team/join.py" />
      <source>Where to keep your copy</source>
      <translation>Dónde guardar su copia</translation>
    </message>
    <message>
      <location filename="../../ui/team/join.py" />
      <source>Keep my copy as</source>
      <translation>Guardar mi copia como</translation>
    </message>
    <message>
      <location filename="../../ui/team/join.py" />
      <source>&amp;Change…</source>
      <translation>Ca&amp;mbiar…</translation>
    </message>
    <message>
      <location filename="../../ui/team/join.py" />
      <source>Say where to keep your copy.</source>
      <translation>Indique dónde guardar su copia.</translation>
    </message>
    <message>
      <location filename="../../ui/team/place.py" />
      <source>A folder on a USB stick or a share, or https://…</source>
      <translation>Una carpeta en una memoria USB o en red, o https://…</translation>
    </message>
    <message>
      <location filename="../../ui/team/place.py" />
      <source>The team's folder or server</source>
      <translation>La carpeta o el servidor del equipo</translation>
    </message>
    <message>
      <location filename="../../ui/team/place.py" />
      <source>Unless the address has it</source>
      <translation>Si no está en la dirección</translation>
    </message>
    <message>
      <location filename="../../ui/team/place.py" />
      <source>Or a token. This computer's keyring keeps it</source>
      <translation>O un token. Se guarda en el llavero de esta computadora</translation>
    </message>
    <message>
      <location filename="../../ui/team/place.py" />
      <source>Team's place</source>
      <translation>Lugar del equipo</translation>
    </message>
    <message>
      <location filename="../../ui/team/place.py" />
      <source>Choose a &amp;Folder…</source>
      <translation>Elegir c&amp;arpeta…</translation>
    </message>
    <message>
      <location filename="../../ui/team/place.py" />
      <source>&amp;User name</source>
      <translation>&amp;Usuario</translation>
    </message>
    <message>
      <location filename="../../ui/team/place.py" />
      <source>&amp;Password</source>
      <translation>Con&amp;traseña</translation>
    </message>
    <message>
      <location filename="../../ui/team/place.py" />
      <source>The team's folder</source>
      <translation>La carpeta del equipo</translation>
    </message>
    <message>
      <location filename="../../ui/team/sync.py" />
      <source>Your work goes to the team's place, and the others' work comes to you. The first time, choose an empty folder or an empty repository. Everyone who can read that place can read the project.</source>
      <translation>Su trabajo va al lugar del equipo, y el de los demás le llega a usted. La primera vez, elija una carpeta vacía o un repositorio vacío. Quien pueda leer ese lugar puede leer el proyecto.</translation>
    </message>
    <message>
      <location filename="../../ui/team/sync.py" />
      <source>Nothing new</source>
      <translation>Nada nuevo</translation>
    </message>
    <message>
      <location filename="../../ui/team/sync.py" />
      <source>By {people}</source>
      <translation>De {people}</translation>
    </message>
    <message>
      <location filename="../../ui/team/sync.py" />
      <source>Send/Receive</source>
      <translation>Enviar/Recibir</translation>
    </message>
    <message>
      <location filename="../../ui/team/sync.py" />
      <source>&amp;Send/Receive</source>
      <translation>&amp;Enviar/Recibir</translation>
    </message>
    <message>
      <location filename="../../ui/team/sync.py" />
      <source>Received</source>
      <translation>Recibido</translation>
    </message>
    <message>
      <location filename="../../ui/team/sync.py" />
      <source>Sent</source>
      <translation>Enviado</translation>
    </message>
    <message>
      <location filename="../../ui/team/sync.py" />
      <source>Some of your text is not saved yet. Try again when it is.</source>
      <translation>Parte de su texto aún no se guardó. Vuelva a intentarlo cuando esté guardado.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../ui/team/sync.py" />
      <source>&amp;Compare {n} verses with two versions…</source>
      <comment>plural</comment>
      <translation>
        <numerusform>&amp;Comparar {n} versículo con dos versiones…</numerusform>
        <numerusform>&amp;Comparar {n} versículos con dos versiones…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../engine/assistant/assistant.py" />
      <source>Learning new verses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/consultant.py" />
      <source>This project is set never to use the network. See its settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/consultant.py" />
      <source>No source has {ref}, so there is nothing to draft from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/consultant.py" />
      <source>Name the model that should draft.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/consultant.py" />
      <source>{error} Even without examples it does not fit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/consultant.py" />
      <source>Nothing is left of the model's draft once your learnings are applied.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/context.py" />
      <source>Grouping similar verses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/evidence.py" />
      <location filename="../../engine/drafting/drafter.py" />
      <location filename="../../engine/manuscript/manuscript.py" />
      <source>Reading your translation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/importer.py" />
      <source>{names} and {more:,} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/importer.py" />
      <source>machine text is left out of a source: {refs}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/importer.py" />
      <source>machine text does not replace what is at {refs}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/importer.py" />
      <source>{files} would replace text that a person wrote at {refs}. Nothing was imported.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/importer.py" />
      <source>{files} would replace the source “{name}” at {refs}. Nothing was imported.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/measuring.py" />
      <source>Writing the drafts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/measuring.py" />
      <source>{passage} has no confirmed verse with a source, so there is nothing to replay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/measuring.py" />
      <source>This project has no confirmed verse with a source, so there is nothing to replay.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../engine/assistant/mending.py" />
      <source>Your learnings mended it in {n} places.</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../engine/assistant/mending.py" />
      <source>Left out, because a learning forbids it: {gaps}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/overrules.py" />
      <source>A wording here can have at most {longest_wording} words and marks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/overrules.py" />
      <source>A mapping needs one source word, and at least one word for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/overrules.py" />
      <source>A correction's type is one of: {kinds}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/overrules.py" />
      <source>A habit's aspect is one of: {aspects}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/overrules.py" />
      <source>Say what “{use}” should take the place of.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/overrules.py" />
      <source>Describe the habit, or name a wording to replace.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/polisher.py" />
      <source>Learning how your team writes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/polisher.py" />
      <location filename="../../engine/llm/client.py" />
      <source>Asking the language model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/polisher.py" />
      <source>{ref} has changed since it was polished, so it was left as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/replacing.py" />
      <source>Type what to find.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/replacing.py" />
      <source>The new wording must be one line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/replacing.py" />
      <source>{ref} has changed since it was found. Find again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/replacing.py" />
      <source>Nothing was replaced. In {ref}: {message}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/replacing.py" />
      <source>There is no replacement to undo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/assistant/source_choice.py" />
      <source>Comparing your sources</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/drafting/drafter.py" />
      <source>Practising on your translation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/drafting/study.py" />
      <source>Studying your translation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/episodes/desk.py" />
      <source>{ref} is empty, so there is nothing to confirm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/episodes/outcomes.py" />
      <location filename="../../engine/text/parsing.py" />
      <source>perfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/episodes/outcomes.py" />
      <source>minor edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/episodes/outcomes.py" />
      <source>major edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/episodes/outcomes.py" />
      <location filename="../../engine/patterns/rows.py" />
      <source>rejected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/cell_references.py" />
      <source>“{cell}” is not a verse reference such as MRK 4:3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/cell_references.py" />
      <source>“{cell}” runs into another chapter. Give each a row of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/cell_references.py" />
      <source>“{cell}” ends before it begins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/codex.py" />
      <source>the cell “{start}” is no verse; not read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/codex.py" />
      <source>{file} has no cell with a verse reference such as MRK 4:3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>Reading books</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{filename} cannot be read: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{path} does not exist.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{path} is neither a file nor a folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>No file or folder was given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source> and </source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{which} number their verses differently. Import them one at a time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{name} holds no books in a format that Tertius reads.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{name} was left out, since it lies beside books. Import it by itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{name} lies too deep in other folders to be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{name} is not USFM, nor in any other format that Tertius reads.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{name} is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{error} It was left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/discovery.py" />
      <source>{other} and {given_name} both hold {book}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Western (Windows-1252)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Central European (Windows-1250)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Cyrillic (Windows-1251)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Greek (Windows-1253)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Turkish (Windows-1254)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Hebrew (Windows-1255)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Arabic (Windows-1256)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Baltic (Windows-1257)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Vietnamese (Windows-1258)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Thai (Windows-874)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Simplified Chinese (GB 18030)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Japanese (Shift JIS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Korean (Windows-949)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Western (Macintosh)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Western (DOS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Cyrillic (DOS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Cyrillic (KOI8-R)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>Central European (ISO 8859-2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>“{name}” is no encoding. Use a name such as cp1252 or utf-16.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>{file} is cut off in the middle of a letter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>{file} is not USFM: it is not a text file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>{file}, line {line}: the text is not valid {encoding}. Save it as UTF-8, or name its encoding in a line such as \ide CP-1252.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/encodings.py" />
      <source>{file}, line {line}: the text is not Unicode, so its letters could be misread. Save it as “CSV UTF-8”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/folders.py" />
      <source>{name} is over {limit} MB, too large to be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/folders.py" />
      <source>Folder | None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/folders.py" />
      <source>{name} holds too many files: the limit is {limit:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/folders.py" />
      <source>{name} unpacks to over {limit:,} MB, too much to be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/folders.py" />
      <source>{name}: zips may lie inside zips only {limit} deep.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/folders.py" />
      <source>{name} is cut off or damaged: it cannot be unzipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/folders.py" />
      <source>{name} needs a password. Unzip it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/folders.py" />
      <source>{name} is packed in an unusual way. Unzip it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/folders.py" />
      <source>{name} is damaged at {filename}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/json_input.py" />
      <location filename="../../engine/formats/xml_input.py" />
      <source>{name} is cut off in the middle of a letter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/json_input.py" />
      <source>{name}, line {line}: the text is not Unicode. Save it as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/json_input.py" />
      <source>{name} has over {limit:,} JSON values, too many to be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/json_input.py" />
      <source>{name} is JSON nested over {limit} deep.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/json_input.py" />
      <location filename="../../engine/formats/xml_input.py" />
      <source>{name} is cut off at line {line}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/json_input.py" />
      <source>{name}, line {line}: the JSON is broken at column {colno}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/json_input.py" />
      <source>{name} is damaged: it holds half of a letter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/json_input.py" />
      <source>{name} holds a number that is too long to be read.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../engine/formats/lexicons.py" />
      <source>{n} Greek glosses</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/formats/lexicons.py" />
      <source>{n} Hebrew glosses</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/formats/lexicons.py" />
      <source>{n} Hebrew word numbers, for the glosses in LexicalIndex.xml</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../engine/formats/list_readers.py" />
      <source>{name} cannot be read as it is. Save it as .xlsx or as CSV.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/list_readers.py" />
      <source>{name} is cut off or damaged: it cannot be unpacked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/list_readers.py" />
      <source>{name} unpacks to over {limit} MB, too much to be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/list_readers.py" />
      <source>{name} has over {limit:,} lines, too many to be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/osis.py" />
      <source>{name} is OSIS, but holds no book of the Bible.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/osis.py" />
      <source>{file}, line {line}: “{given}” names no verse of the Bible.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/osis.py" />
      <source>“{given}” runs into another chapter, and was read as its first verse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/parallel_passages.py" />
      <source>{name}, line {line}: “{reference}” is no reference</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../engine/formats/parallel_passages.py" />
      <source>{n} sets of parallel passages</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../engine/formats/paratext.py" />
      <source>{name} in {folder} cannot be read. {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/reading_copy.py" />
      <source>Shaded text after ◊ is a machine draft that nobody has confirmed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/table.py" />
      <source>{file}, line {line}: a quotation mark is out of place, or a cell is too long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/table_columns.py" />
      <source>{file} has references, but no column of text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/table_columns.py" />
      <source>{file}: the verses could be in column {one} or in column {other}. Give only the right one the title “text”.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../engine/formats/term_renderings.py" />
      <source>{n} approved key terms</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/formats/term_renderings.py" />
      <source>{terms}, and {n} that Paratext only guessed</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../engine/formats/term_renderings.py" />
      <source>{file}: left out {n} terms with no Id</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <location filename="../../engine/formats/xml_input.py" />
      <source>{file}, line {line}: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>The text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>{file} is not USFM: it has no \id line that names its book.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>{file}: “{code}” after \id is not a book code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>{file} has a chapter or verse before its \id line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>the control character {code} may be a sign of damage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>\{name}* closes nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>\{name} is never closed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>a second \id; each book needs a file of its own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>\{name} lacks the space before its number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>\c has no number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>\v has no number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>a verse stands before any \c, and is read as chapter 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm.py" />
      <source>verse {chapter}:{number} stands twice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>{message} (and {more:,} more like it)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>the book holds no verses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>a figure has neither a picture nor a caption</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>attributes after | are not written as name="value" on one line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>\{name} takes no attribute without a name, so | is read as text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>\xo holds nested styles, where it should hold only a reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>\{name} runs on from an earlier verse; close it in each verse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>\{name} stands outside any note</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>a table row skips a column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>a verse follows a heading with no paragraph marker such as \p</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <location filename="../../engine/formats/usx.py" />
      <source>\esb is never closed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>\esbe closes nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_faults.py" />
      <source>a paragraph stands before chapter 1, and cannot be edited here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_inline.py" />
      <source>The text of one verse cannot hold the marker {marker}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usfm_inline.py" />
      <source>A heading is one line, so it cannot hold the marker {marker}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usx.py" />
      <source>{file}, line {line}: USJ content must be text or markers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usx.py" />
      <source>{file} does not name its book.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usx.py" />
      <source>\{marker} closes nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usx.py" />
      <source>“{unknown}” is no part of USX, so only its text was kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usx.py" />
      <source>\{style} is marked as out of place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usx.py" />
      <source>the style “{style}” is unknown here, and was read as \{otherwise}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usx.py" />
      <source>\{style} is never closed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/usx.py" />
      <source>\{style} runs across verses, and was closed in each</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_lines.py" />
      <source>{file} has {lines:,} lines and no references. Text with one verse to a line needs exactly {needed:,} lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_lines.py" />
      <source>the text of {ref} stands in {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_lines.py" />
      <source>{file} has only empty lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_list.py" />
      <source>{ref} repeats line {line}; read once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_list.py" />
      <source>{ref} has other text in line {line}; both are kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_list.py" />
      <source>no usual numbering has a verse {ref}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>{file}, line {line}: the file is cut off inside a quotation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>{file}, line {line}: letters were saved as question marks. Save the table again as “CSV UTF-8”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>a “?” may stand for a lost letter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>{file} has no column of verse references such as MRK 4:3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>It has more cells than the header. Put quotation marks around its text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>the text is read from column {column} alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>a cell that has no title is not read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>“{start}” has no reference; not read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>its quotation marks are read as text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>A spreadsheet has turned the verse into a date: “{citation}”. Format the column as text, and type it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>A spreadsheet has turned the text of {ref} into “{words}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/verse_table.py" />
      <source>{first} Other lines that cannot be read: {lines}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/workbook.py" />
      <source>{file} is damaged, or is no Excel workbook.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/workbook.py" />
      <source>the sheet “{title}” has no references; not read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/workbook.py" />
      <source>{file}, sheet “{title}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/workbook.py" />
      <source>{message} (sheet “{title}”)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/xml_input.py" />
      <source>{name} declares the unknown encoding “{label}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/xml_input.py" />
      <source>{name}, line {line}: the text is not valid {encoding}. Save it as UTF-8, or name its encoding in its first line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/xml_input.py" />
      <source>{name} has over {limit:,} XML tags, too many to be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/xml_input.py" />
      <source>the XML is nested over {limit} deep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/xml_input.py" />
      <source>the XML entity “{entity}” is not allowed; write out the text that it stands for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/xml_input.py" />
      <source>a default attribute of “{element}” is too long</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/formats/xml_input.py" />
      <source>{name}, line {line}: the XML is broken: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/embedder.py" />
      <source>The language model could not be started: {error}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/embedder.py" />
      <source>it stopped, perhaps for lack of memory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/embedder.py" />
      <source>The language model could not be run ({cause}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/embedder.py" />
      <source>The language model has been closed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/hub.py" />
      <source>“{name}” is not a model's name, such as owner/model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/hub.py" />
      <source>{name} could not be downloaded: the hub has no public model by that name ({status}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/hub.py" />
      <source>{name} could not be downloaded: the hub is failing ({status}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/hub.py" />
      <source>The model could not be downloaded. Check the connection and try again: what has arrived is kept. A copy in a folder serves as well.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/hub.py" />
      <source>The model was damaged on its way here. Try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/models.py" />
      <source>Search by meaning needs the “semantic” extra, which this copy of Tertius lacks. In its folder, run: pip install ".[semantic]"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/models.py" />
      <source>Search by meaning needs a language model, which is not installed yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/index/strongs.py" />
      <source>“{word}” is not a Strong's number such as G26 or H430.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/exemption.py" />
      <source>requested</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/exemption.py" />
      <source>candidate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/exemption.py" />
      <source>approved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/exemption.py" />
      <source>refused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/exemption.py" />
      <source>revoked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/exemptions.py" />
      <source>This project has no such exception.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/exemptions.py" />
      <source>That exception is {status}, so it cannot be refused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/exemptions.py" />
      <source>That exception is {status}, so it cannot be revoked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/exemptions.py" />
      <location filename="../../engine/review/approvals.py" />
      <source>Say why, so that the translator knows what to do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/expressions.py" />
      <source>The expression is too long, or repeats something too many times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/expressions.py" />
      <source>The expression cannot use the flag x.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/expressions.py" />
      <source>The expression is not valid: {error}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/learning.py" />
      <source>low</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/learning.py" />
      <source>medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/learning.py" />
      <source>high</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/matching.py" />
      <source>The expression takes too long to run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/matching.py" />
      <source>Avoid “{text}”: use “{fix}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/matching.py" />
      <source>Avoid “{text}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/matching.py" />
      <source>An exception has been asked for.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/matching.py" />
      <source>An exception was refused: {why}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/rulebook.py" />
      <source>Name the wording to avoid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/rulebook.py" />
      <source>The wording to use is the same as the one to avoid: “{avoid}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/rulebook.py" />
      <source>A wording is one line of at most {longest_wording} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/rulebook.py" />
      <source>Confidence is between {least} and {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/rulebook.py" />
      <source>This project has no such learning.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/rulebook.py" />
      <source>A learning has no {unknown} that can be set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/rulebook.py" />
      <source>A pinned learning's confidence is always {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/rulebook.py" />
      <source>There is already a learning for that wording: {title}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>The severity “{cell}” is not low, medium or high.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>“{cell}” is neither yes nor no.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>The confidence “{cell}” is not a number such as 0.7.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>It has more cells than the header. Put quotation marks round the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>“{cell}” seems to have lost letters in saving. Save the list as “CSV UTF-8”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>{file} is not Unicode, and was read as {western} (Western European).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>Check that its letters are right: {shown}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>{path} could not be read: {strerror}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>{name} is not a CSV file of up to {largest} MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>{name} has no header row with the columns avoid and use.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>{name}, line {line}: two columns are called {title}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>Line {line} says something else about the same wording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/spreadsheet.py" />
      <source>{name}, line {line}: {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/learnings/work_session.py" />
      <source>{ref} cannot be confirmed. {message} Mend it, or ask for an exception.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server at {host} needs a key ({status}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server at {host} refused the key ({status}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server at {host} points elsewhere ({status}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server at {host} could not answer ({status}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server at {host} reported an error.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server at {host} has no such model, or no such address ({status}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server at {host} is busy, or its quota is used up ({status}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The model's reply does not end, so it was stopped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>Try again in {seconds:.0f} seconds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>It said: {words}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The prompt is too long for this model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server at {host} timed out: nothing came for {patience:g} seconds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>Its certificate is not trusted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>Is it running?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server at {origin} could not be reached. {doubt}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>{base} is not an address that can be used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The connection broke before the reply was whole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/client.py" />
      <source>The server's answer is not a list of models. Check its address.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/endpoint.py" />
      <source>The server's address should look like http://localhost:8080/v1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/endpoint.py" />
      <source>The server's address cannot hold a password, a key or a “?”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/endpoint.py" />
      <source>Numbers of tokens and seconds must be more than 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/keys.py" />
      <source>The key holds a space or a character that no key has. Copy it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/keys.py" />
      <source>This computer has no keyring that Tertius can use.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/keys.py" />
      <source>This computer has no keyring that Tertius can use, so the key was not kept. Put it in the environment variable {variable}, and start Tertius again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/replies.py" />
      <source>The model's reply runs far past the length of a verse, so it is not used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/replies.py" />
      <source>The model's reply was cut off. Allow it a longer reply, or a shorter prompt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/replies.py" />
      <source>The model's reply was cut off while it was still reasoning. Allow it a longer reply, or a shorter prompt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/replies.py" />
      <source>The server stopped the model's reply ({finish}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/replies.py" />
      <source>The model's reply was empty. The prompt may be too long for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/replies.py" />
      <source>The model repeated the prompt, and gave no answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/replies.py" />
      <source>The model's reply has no words, or has broken letters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/replies.py" />
      <source>The model repeated the source, and gave no translation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/llm/stream.py" />
      <source>The server's answer is not a chat reply. Check its address in the settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/book.py" />
      <location filename="../../engine/manuscript/manuscript.py" />
      <source>This project has no {ref}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/exporting.py" />
      <source>Writing books</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/exporting.py" />
      <source>“{format}” is no format. Use one of {choices}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/importing.py" />
      <source>A project needs at least one book of its source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/importing.py" />
      <source>the folder declares the {declared} versification, but its books are read in that of “{name}”: {own}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/manuscript.py" />
      <location filename="../../engine/polish/journal.py" />
      <location filename="../../engine/review/notes.py" />
      <source>The text holds half of a character. Delete it and type it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/manuscript.py" />
      <source>This project has no {book}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/overlay.py" />
      <source>{file}, line {line}: {given} is only a part of {ref} in this project. Give the text of all of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/overlay.py" />
      <source>{file} divides its verses otherwise at {book} {chapter}:{number}, where this project has a heading. Give that verse a row of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/people.py" />
      <source>Only a reviewer can {to}, and {name} is a translator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/people.py" />
      <source>Each person needs a name of their own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/people.py" />
      <source>A role is one of: {choices}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/shelf.py" />
      <source>No source is called “{name}”. This project has {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/manuscript/shelf.py" />
      <source>The source has no {passage}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/exhibits.py" />
      <source>{name}, with the middle half of drafts shaded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/exhibits.py" />
      <source>Middle half of drafts: {low} to {high}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>{minutes} min {rest} s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>Too few drafts: {count} of {fewest}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>No figure from a month ago.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>A month ago: {then}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>Text that drafts get right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>The aim is {aim:.0%}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <location filename="../../engine/metrics/pages.py" />
      <source>Keys saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>No keys were counted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>Usual time for a verse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>Not timed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>Of the Bible confirmed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>Counting…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>{done:,} of {total:,} verses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>New Testament: {share}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <location filename="../../engine/metrics/pages.py" />
      <source>Perfect drafts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>Corrections made again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>{title}: {after} in the latest {latest} drafts, against {before} in the {earlier} before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/headlines.py" />
      <source>Drafts now say “{target}” in place of “{drafted}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/history.py" />
      <source>Reading past drafts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Verses done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Letters changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Like meaning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Shared words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Shared key terms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Has helped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Recent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Book or genre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Same group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Supplies words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Tertius (local)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Too few drafts for a curve. It begins after about ten verses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Edit distance: how much of each draft had to change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Perfect drafts: confirmed with no change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Share of drafts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Perfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Simulated: how much of each draft would have had to change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>A plain translation memory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Tertius can replay the verses that you have finished, as if it had drafted each one, and draw the curve that you would have had. That needs more than 50 verses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>This needs two days of work.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Median</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Edit distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Working time for a verse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Share of keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Week from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>This needs work in two weeks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Minor edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Major edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Rejected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>What became of drafts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Word consistency: words that took their usual rendering</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Share of content words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Consistent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Corrections that had been made before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Share of corrections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Repeated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Variety of the examples used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Different verses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Groups of like verses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Usual time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Repeats</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Examples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Range held</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>No drafts yet. Each verse that you confirm after seeing a draft is counted here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Drafts by book</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Too few drafts yet. This begins after about twenty verses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Each drafter's record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>How often a draft fell within the range that was stated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Within the range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>What counts when examples are chosen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>These come when Tertius has studied your translation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Commonest renderings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Source word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Rendering</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Times</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Share of its uses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Renderings are counted from confirmed verses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Corrections that drafts now follow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>Drafts said</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>You wrote</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <location filename="../../engine/metrics/web_page.py" />
      <source>Verses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/pages.py" />
      <source>A correction that you make in two verses appears here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/replay.py" />
      <source>Replaying your translation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>&lt;{tag} class="words"&gt;</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>Books that are begun</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>Confirmed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>Done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>No verse is confirmed yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>from {since}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>until {until}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>The figures at the top are of the latest {recent} drafts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>en (the code of this language)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>The learning curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>A replay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>By day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>By week</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/metrics/web_page.py" />
      <source>Top patterns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>Sentences are short, up to 12 words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>Sentences are of 13 to 25 words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>Sentences are long, over 25 words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>Before a quotation comes {mark}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>Before a quotation comes no mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>Quotations stand in {pair}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>Statements end with {key}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>Neighbouring words keep the source's order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>Neighbouring words reverse the source's order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>The verb comes early in its clause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>The verb comes in the middle of its clause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/habits.py" />
      <source>The verb comes at the end of its clause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>grammar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>word choice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>style</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>theological</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>applied</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>seen once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>not kept to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>switched off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>formality</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>word order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>sentence length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>punctuation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rows.py" />
      <source>pinned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/calibration.py" />
      <source>It reads like a machine draft.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/calibration.py" />
      <source>Its words are in an order unlike your team’s.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/calibration.py" />
      <source>Part of the source seems to be missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/calibration.py" />
      <source>Its words do not seem to render the source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/calibration.py" />
      <source>It is like wording that your team has mended before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/detector.py" />
      <source>Your team has mended “{old}” before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/detector.py" />
      <source>The language model takes this for machine wording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/journal.py" />
      <source>Give both wordings: as it was, and as it should be.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/journal.py" />
      <source>The two wordings are the same.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/journal.py" />
      <source>An example has at most {longest_sample:,} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/results.py" />
      <source>reads like the team’s own work</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/results.py" />
      <source>has slight traces of a machine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/results.py" />
      <source>is sound but mechanical</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/results.py" />
      <source>needs rewriting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/results.py" />
      <source>is unusable</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../../engine/polish/results.py" />
      <source>{n} confirmed verses</source>
      <comment>plural</comment>
      <translation type="unfinished">
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../../engine/polish/results.py" />
      <source>Scores are the language model's alone: Tertius has only {verses} to go on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/results.py" />
      <source>No scores yet: there is too little to go on ({verses} of {least_verses}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/results.py" />
      <source>Scores are rough: they rest on only {verses}, and improve as you add more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/scorer.py" />
      <source>This is the language model's opinion alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/scorer.py" />
      <source>The language model rates it low.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/signs.py" />
      <source>“{wording}” is written twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/signs.py" />
      <source>“{wording}” is left in from the source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/signs.py" />
      <source>Your team writes {own} and has not used {key} in this way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/signs.py" />
      <source>Your team does not put words in the order “{wording}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/polish/signs.py" />
      <source>Your team renders “{source}” as “{usual}”, not “{written}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/project.py" />
      <source>This project has no {wanted}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/published/depot.py" />
      <source>{name} could not be downloaded: the server answered {status_code}. Try later, or take it from a folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/published/depot.py" />
      <source>{name} could not be downloaded. Check the connection and try again: the files that have arrived are kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/published/depot.py" />
      <source>What arrived is not the published {name}, so it was thrown away. The network may want you to sign in first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/published/depot.py" />
      <location filename="../../engine/team/server.py" />
      <source>Downloading</source>
      <translation>Descargando</translation>
    </message>
    <message>
      <location filename="../../engine/published/depot.py" />
      <source>There is no folder {folder}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/published/depot.py" />
      <source>Checking files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/published/depot.py" />
      <source>{folder} has no true copy of {name}, of “{title}”. It is missing, damaged or of another edition.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ranking/features.py" />
      <source>similar meaning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ranking/features.py" />
      <source>shared key terms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ranking/features.py" />
      <source>similar wording</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ranking/features.py" />
      <source>has helped before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/ranking/features.py" />
      <source>same book or genre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/approvals.py" />
      <source>{ref} is not confirmed, so it cannot be approved yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/approvals.py" />
      <source>{ref} has two versions. Choose between them first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/approvals.py" />
      <source>{ref} cannot be approved until the exception that was asked for “{wording}” is settled, under Exceptions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/approvals.py" />
      <source>{ref} cannot be approved, for a learning blocks it. {message}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/approvals.py" />
      <location filename="../../engine/team/teamwork.py" />
      <source>{ref} has changed since you read it. Read it again.</source>
      <translation>{ref} cambió desde que usted lo leyó. Vuelva a leerlo.</translation>
    </message>
    <message>
      <location filename="../../engine/review/approvals.py" />
      <source>{ref} is not approved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/approvals.py" />
      <source>{ref} is not confirmed, so it is with its translator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/history.py" />
      <source>imported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/history.py" />
      <source>machine draft</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/history.py" />
      <source>{ref} has no such revision.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/notes.py" />
      <source>Write the note first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/notes.py" />
      <source>{ref} has no words at that place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/review/notes.py" />
      <source>This project has no such note.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Genesis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Exodus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Leviticus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Deuteronomy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Joshua</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Judges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Ruth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Samuel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Samuel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Kings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Kings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Chronicles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Chronicles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Ezra</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Nehemiah</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Esther</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Job</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Psalms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Proverbs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Ecclesiastes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Song of Songs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Isaiah</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Jeremiah</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Lamentations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Ezekiel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Daniel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Hosea</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Joel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Amos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Obadiah</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Jonah</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Micah</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Nahum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Habakkuk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Zephaniah</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Haggai</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Zechariah</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Malachi</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Matthew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Luke</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>John</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Acts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Romans</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Corinthians</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Corinthians</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Galatians</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Ephesians</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Philippians</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Colossians</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Thessalonians</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Thessalonians</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Timothy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Timothy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Titus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Philemon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Hebrews</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>James</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Peter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Peter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 John</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 John</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>3 John</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Jude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Revelation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Tobit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Judith</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Esther (Greek)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Wisdom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Sirach</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Baruch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Letter of Jeremiah</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Song of the Three</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Susanna</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Bel and the Dragon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Maccabees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Maccabees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>3 Maccabees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>4 Maccabees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Esdras</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Esdras</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Prayer of Manasseh</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Psalm 151</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Odes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Psalms of Solomon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Joshua A</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Judges B</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Tobit S</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Susanna (Theodotion)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Daniel (Theodotion)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Bel (Theodotion)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Extra A</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Extra B</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Extra C</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Extra D</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Extra E</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Extra F</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Extra G</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Front Matter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Back Matter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Other Matter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>3 Ezra</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Apocalypse of Ezra</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>5 Ezra</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>6 Ezra</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Introduction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Concordance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Glossary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Topical Index</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Names Index</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Daniel (Greek)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Psalms 152-155</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Baruch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Letter of Baruch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Jubilees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Enoch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>1 Meqabyan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>2 Meqabyan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>3 Meqabyan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Reproof</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>4 Baruch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>Laodiceans</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source> or </source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>“{spelling}” could be {choices}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/books.py" />
      <source>There is no book called “{spelling}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/references.py" />
      <source>“{text}” is not a verse reference such as MRK 4:3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/references.py" />
      <source>“{text}” is not a reference such as MRK 4:3-9.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/references.py" />
      <source>“{text}” ends before it begins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/versification.py" />
      <source>English</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/versification.py" />
      <source>Original (Hebrew and Greek)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/versification.py" />
      <source>Septuagint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/versification.py" />
      <source>Vulgate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/versification.py" />
      <source>Russian Protestant</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/versification.py" />
      <source>Russian Orthodox</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/versification.py" />
      <source>{file}, line {number}: “{raw}” is no versification rule.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/scripture/versification.py" />
      <source>“{scheme}” is no versification. Use one of {choices}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/finder.py" />
      <source>Learning what the source's verses mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/finder.py" />
      <source>Making search quicker</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/finder.py" />
      <source>The language model is not ready yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/finder.py" />
      <source>The language model has been changed, so search has to start afresh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/indexed_source.py" />
      <source>Reading the source for search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/indexed_source.py" />
      <source>The translation has no place for {own}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/searcher.py" />
      <source>The source has not been read for search yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/searcher.py" />
      <source>“{name}” has no Strong's numbers. Import a source that has them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/searcher.py" />
      <source>“{name}” has no {passage}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/search/searcher.py" />
      <source>The meaning of {passage} is not learned yet. Try again shortly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/backups.py" />
      <source>There is no backup at {backup}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/database.py" />
      <source>There is no project at {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/database.py" />
      <source>{name} was saved by a newer version of Tertius. Update Tertius to open it. It was left as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/database.py" />
      <source>{name} has been closed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/database.py" />
      <source>{name} was opened for reading only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/database.py" />
      <source>{path} is gone: it was moved, or its disk was unplugged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/database.py" />
      <source>{path} already exists. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/database.py" />
      <source>There is no folder {parent}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/files.py" />
      <source>{name} is damaged, or is not a Tertius project. It was left as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/files.py" />
      <source>The disk is full, so {name} could not be written. Free some space: what was saved before is safe.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/files.py" />
      <source>{name} is being used by another program.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/files.py" />
      <source>{name} could not be read or written: the disk may be full, failing or unplugged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/files.py" />
      <source>{path} could not be used: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/files.py" />
      <source>{name} is a project. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/files.py" />
      <source>{name} is open in another Tertius window or command. Close it there first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/store/merging.py" />
      <source>a part of the history is missing</source>
      <translation>falta una parte del historial</translation>
    </message>
    <message>
      <location filename="../../engine/store/merging.py" />
      <source>a revision does not follow from its parent</source>
      <translation>una revisión no se sigue de la anterior</translation>
    </message>
    <message>
      <location filename="../../engine/store/merging.py" />
      <source>a book belongs to no text</source>
      <translation>un libro no pertenece a ningún texto</translation>
    </message>
    <message>
      <location filename="../../engine/store/merging.py" />
      <source>it lacks the translation or its source</source>
      <translation>falta la traducción o su fuente</translation>
    </message>
    <message>
      <location filename="../../engine/team/exchange.py" />
      <source>Receiving</source>
      <translation>Recibiendo</translation>
    </message>
    <message>
      <location filename="../../engine/team/exchange.py" />
      <source>in the log {name}, {fault}</source>
      <translation>en el registro {name}, {fault}</translation>
    </message>
    <message>
      <location filename="../../engine/team/exchange.py" />
      <source>Sending</source>
      <translation>Enviando</translation>
    </message>
    <message>
      <location filename="../../engine/team/exchange.py" />
      <source>{place} holds no team's project yet.</source>
      <translation>{place} aún no contiene el proyecto de ningún equipo.</translation>
    </message>
    <message>
      <location filename="../../engine/team/exchange.py" />
      <source>it holds no log</source>
      <translation>no contiene ningún registro</translation>
    </message>
    <message>
      <location filename="../../engine/team/folder.py" />
      <source>{place} holds no team's project. Is it the right place?</source>
      <translation>{place} no contiene el proyecto de ningún equipo. ¿Es el lugar correcto?</translation>
    </message>
    <message>
      <location filename="../../engine/team/folder.py" />
      <source>There is no folder {folder}. Is its disk plugged in?</source>
      <translation>No existe la carpeta {folder}. ¿Está conectado su disco?</translation>
    </message>
    <message>
      <location filename="../../engine/team/folder.py" />
      <source>{place} is a file. Choose a folder.</source>
      <translation>{place} es un archivo. Elija una carpeta.</translation>
    </message>
    <message>
      <location filename="../../engine/team/folder.py" />
      <source>{place} holds other files. Choose the team's folder, or an empty one.</source>
      <translation>{place} contiene otros archivos. Elija la carpeta del equipo o una vacía.</translation>
    </message>
    <message>
      <location filename="../../engine/team/folder.py" />
      <source>the record of its latest state cannot be read</source>
      <translation>no se puede leer la anotación de su último estado</translation>
    </message>
    <message>
      <location filename="../../engine/team/folder.py" />
      <source>Waiting for someone else</source>
      <translation>Esperando a otra persona</translation>
    </message>
    <message>
      <location filename="../../engine/team/logs.py" />
      <source>it cannot be read</source>
      <translation>no se puede leer</translation>
    </message>
    <message>
      <location filename="../../engine/team/logs.py" />
      <source>its heading is missing</source>
      <translation>falta su encabezado</translation>
    </message>
    <message>
      <location filename="../../engine/team/logs.py" />
      <source>{place} holds work from a newer version of Tertius. Update Tertius, and try again. Nothing was changed.</source>
      <translation>{place} contiene trabajo de una versión más reciente de Tertius. Actualice Tertius y vuelva a intentarlo. No se cambió nada.</translation>
    </message>
    <message>
      <location filename="../../engine/team/logs.py" />
      <source>{place} belongs to another project. Nothing was changed.</source>
      <translation>{place} pertenece a otro proyecto. No se cambió nada.</translation>
    </message>
    <message>
      <location filename="../../engine/team/logs.py" />
      <source>its book cannot be read</source>
      <translation>no se puede leer su libro</translation>
    </message>
    <message>
      <location filename="../../engine/team/logs.py" />
      <source>it is no fact that Tertius knows</source>
      <translation>no es un dato que Tertius conozca</translation>
    </message>
    <message>
      <location filename="../../engine/team/logs.py" />
      <source>it was changed or cut short after it was written</source>
      <translation>se modificó o se cortó después de escribirse</translation>
    </message>
    <message>
      <location filename="../../engine/team/logs.py" />
      <source>line {number}: {fault}</source>
      <translation>línea {number}: {fault}</translation>
    </message>
    <message>
      <location filename="../../engine/team/places.py" />
      <source>Name the team's folder, or its server's address.</source>
      <translation>Indique la carpeta del equipo o la dirección de su servidor.</translation>
    </message>
    <message>
      <location filename="../../engine/team/places.py" />
      <source>The server's address cannot be read.</source>
      <translation>No se puede leer la dirección del servidor.</translation>
    </message>
    <message>
      <location filename="../../engine/team/places.py" />
      <source>A server's address starts with https://, http://, ssh:// or git://.</source>
      <translation>La dirección de un servidor empieza por https://, http://, ssh:// o git://.</translation>
    </message>
    <message>
      <location filename="../../engine/team/repository.py" />
      <source>The team's files at {place} are damaged: {cause}. Your project is unharmed. Send/Receive to a new, empty place instead, and have the others do the same: each project holds all of its own work.</source>
      <translation>Los archivos del equipo en {place} están dañados: {cause}. Su proyecto está intacto. Use Enviar/Recibir con un lugar nuevo y vacío, y pida a los demás que hagan lo mismo: cada proyecto guarda todo su trabajo.</translation>
    </message>
    <message>
      <location filename="../../engine/team/repository.py" />
      <source>a file is missing or cannot be read</source>
      <translation>falta un archivo o no se puede leer</translation>
    </message>
    <message>
      <location filename="../../engine/team/repository.py" />
      <source>{place} is a git repository of something other than a Tertius project. Nothing was changed.</source>
      <translation>{place} es un repositorio git de algo que no es un proyecto de Tertius. No se cambió nada.</translation>
    </message>
    <message>
      <location filename="../../engine/team/server.py" />
      <source>A password is sent only over https://. Change the address.</source>
      <translation>La contraseña solo se envía por https://. Cambie la dirección.</translation>
    </message>
    <message>
      <location filename="../../engine/team/server.py" />
      <source>{place} did not accept your user name and password.</source>
      <translation>{place} no aceptó su nombre de usuario y contraseña.</translation>
    </message>
    <message>
      <location filename="../../engine/team/server.py" />
      <source>There is no repository at {place}, or you may not see it. Make an empty one on the server first.</source>
      <translation>No hay ningún repositorio en {place}, o usted no tiene permiso para verlo. Cree primero uno vacío en el servidor.</translation>
    </message>
    <message>
      <location filename="../../engine/team/server.py" />
      <source>Send/Receive with {place} failed: {cause}. Nothing is lost; try again later.</source>
      <translation>Falló Enviar/Recibir con {place}: {cause}. No se perdió nada; inténtelo más tarde.</translation>
    </message>
    <message>
      <location filename="../../engine/team/server.py" />
      <source>Connecting</source>
      <translation>Conectando</translation>
    </message>
    <message>
      <location filename="../../engine/team/server.py" />
      <source>Uploading</source>
      <translation>Subiendo</translation>
    </message>
    <message>
      <location filename="../../engine/team/server.py" />
      <source>{place} refused your work: {cause}. Nothing is lost.</source>
      <translation>{place} rechazó su trabajo: {cause}. No se perdió nada.</translation>
    </message>
    <message>
      <location filename="../../engine/team/tally.py" />
      <source>Verses: {count:,}</source>
      <translation>Versículos: {count:,}</translation>
    </message>
    <message>
      <location filename="../../engine/team/tally.py" />
      <source>Imported books: {count:,}</source>
      <translation>Libros importados: {count:,}</translation>
    </message>
    <message>
      <location filename="../../engine/team/tally.py" />
      <source>Drafts: {count:,}</source>
      <translation>Borradores: {count:,}</translation>
    </message>
    <message>
      <location filename="../../engine/team/tally.py" />
      <source>Learnings: {count:,}</source>
      <translation>Reglas aprendidas: {count:,}</translation>
    </message>
    <message>
      <location filename="../../engine/team/tally.py" />
      <source>Exceptions: {count:,}</source>
      <translation>Excepciones: {count:,}</translation>
    </message>
    <message>
      <location filename="../../engine/team/tally.py" />
      <source>Verses reviewed: {count:,}</source>
      <translation>Versículos revisados: {count:,}</translation>
    </message>
    <message>
      <location filename="../../engine/team/tally.py" />
      <source>Notes: {count:,}</source>
      <translation>Notas: {count:,}</translation>
    </message>
    <message>
      <location filename="../../engine/team/tally.py" />
      <source>Back-translations: {count:,}</source>
      <translation>Retrotraducciones: {count:,}</translation>
    </message>
    <message>
      <location filename="../../engine/team/tally.py" />
      <source>Settings, terms and pins: {count:,}</source>
      <translation>Ajustes, términos y patrones fijados: {count:,}</translation>
    </message>
    <message>
      <location filename="../../engine/team/teamwork.py" />
      <source>Others kept sending to {place}. Try again in a moment.</source>
      <translation>Otros seguían enviando a {place}. Inténtelo de nuevo en un momento.</translation>
    </message>
    <message>
      <location filename="../../engine/team/vetting.py" />
      <source>the {fact}'s {field} is not sound</source>
      <translation>el campo {field} del dato «{fact}» no es válido</translation>
    </message>
    <message>
      <location filename="../../engine/team/vetting.py" />
      <source>the {fact} is not sound</source>
      <translation>el dato «{fact}» no es válido</translation>
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>verb</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>noun</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>adjective</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>pronoun</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>determiner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>adverb</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>preposition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>conjunction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>interjection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>particle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>suffix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>indicative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>imperative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>subjunctive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>optative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>infinitive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>participle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>present</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>imperfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>future</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>aorist</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>pluperfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>active</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>middle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>passive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>first person</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>second person</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>third person</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>nominative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>genitive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>dative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>accusative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>vocative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>masculine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>feminine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>neuter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>singular</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>plural</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>dual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>qal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>niphal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>piel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>pual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>hiphil</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>hophal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>hithpael</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>sequential perfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>sequential imperfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>cohortative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>jussive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>passive participle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>infinitive absolute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>infinitive construct</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/text/parsing.py" />
      <source>construct</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
