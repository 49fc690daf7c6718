@import dev.murmurlab.workbench.internal.report.document.Block
@import dev.murmurlab.workbench.internal.report.document.Section
@param Block.Pane details
@for(Section part : details.parts())
  <div class="part ${part.id()}">
    @if(!part.title().isEmpty())
      <h3>${part.title()}</h3>
    @endif
    @template.blocks(part.blocks())
  </div>
@endfor
