@import dev.murmurlab.workbench.internal.report.document.Outline
@import dev.murmurlab.workbench.internal.report.document.Section
@param Outline outline
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${outline.headline()} · Murmurlab</title>
  <link rel="icon" href="data:,">
  <style>$unsafe{HtmlReport.styles()}</style>
</head>
<body>
<nav aria-label="Sections">
  <a href="#top" class="brand">Murmurlab <span>${outline.command()}</span></a>
  @for(Section section : outline.sections())
    <a href="#${section.id()}">${section.title()}</a>
  @endfor
</nav>
<main>
  <header id="top">
    <h1>${outline.headline()}</h1>
    <p class="conclusion">${outline.conclusion()}</p>
    @template.blocks(outline.opening())
  </header>
  @for(Section section : outline.sections())
    <section id="${section.id()}">
      <h2>${section.title()}</h2>
      @template.blocks(section.blocks())
    </section>
  @endfor
  <noscript>The sorting and each hash's details need JavaScript.</noscript>
</main>
<script type="module">$unsafe{HtmlReport.scripts()}</script>
</body>
</html>
