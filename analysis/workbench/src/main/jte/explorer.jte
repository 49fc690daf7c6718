@import java.util.List
@param List<HashDetails> trials
<div id="explorer">
  <div class="choices">
    <label>Show
      <select id="shown" autocomplete="off">
        @for(HashDetails trial : trials)
          <option value="${trial.key()}">${trial.label()}</option>
        @endfor
      </select>
    </label>
    <label>beside
      <select id="beside" autocomplete="off">
        <option value="">nothing</option>
        @for(HashDetails trial : trials)
          <option value="${trial.key()}">${trial.label()}</option>
        @endfor
      </select>
    </label>
  </div>
  <div id="parts"></div>
  @for(HashDetails trial : trials)
    <template id="trial-${trial.key()}" data-packed="${HtmlReport.packed(trial)}"></template>
  @endfor
</div>
