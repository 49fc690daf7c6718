@import dev.murmurlab.workbench.internal.report.document.Block
@import java.util.List
@param List<Block.Pane> trials
<div id="explorer">
  <div class="choices">
    <label>Show
      <select id="shown" autocomplete="off">
        @for(Block.Pane trial : trials)
          <option value="${trial.key()}">${trial.label()}</option>
        @endfor
      </select>
    </label>
    <label>beside
      <select id="beside" autocomplete="off">
        <option value="">nothing</option>
        @for(Block.Pane trial : trials)
          <option value="${trial.key()}">${trial.label()}</option>
        @endfor
      </select>
    </label>
  </div>
  <div id="parts"></div>
  @for(Block.Pane trial : trials)
    <template id="trial-${trial.key()}" data-packed="${HtmlReport.packed(trial)}"></template>
  @endfor
</div>
