@import dev.murmurlab.workbench.internal.report.document.Block
@import java.util.List
@param List<Block> blocks
<div class="blocks">
  @for(Block block : blocks)
    @if(block instanceof Block.Paragraph paragraph)
      <p>${paragraph.text()}</p>
    @elseif(block instanceof Block.Code code)
      <pre><code>${code.text()}</code></pre>
    @elseif(block instanceof Block.Facts facts)
      <dl>
        @for(Block.Fact fact : facts.facts())
          <div><dt>${fact.label()}</dt><dd>${fact.value()} <small>${fact.remark()}</small></dd></div>
        @endfor
      </dl>
    @elseif(block instanceof Block.Table table && table.folded())
      <details>
        <summary>${table.title()}</summary>
        @template.table(table)
      </details>
    @elseif(block instanceof Block.Table table)
      <div class="titled">
        @if(!table.title().isEmpty())
          <h3>${table.title()}</h3>
        @endif
        @template.table(table)
      </div>
    @elseif(block instanceof Block.Chart chart)
      @template.figure(chart)
    @elseif(block instanceof Block.Views views)
      @for(Block.View view : views.views())
        @template.figure(chart = view.chart(), experiment = view.experiment(), hidden = !view.equals(views.views().get(0)))
      @endfor
    @elseif(block instanceof Block.Panes panes)
      @template.explorer(panes)
    @endif
  @endfor
</div>
